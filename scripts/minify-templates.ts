import { transformSync } from 'esbuild';
import ts from 'typescript';
import type { Plugin } from 'vite';

/** Minifies the text inside Lit's `css`, `html` and `svg` templates, which a bundler leaves alone. */
export function minifyTemplates(): Plugin {
  return {
    name: 'minify-templates',
    enforce: 'pre',
    transform: (code, id) => (/\/src\/elements\/.*\.ts$/.test(id) ? minified(code, id) : null),
  };
}

function minified(code: string, id: string): string {
  const file = ts.createSourceFile(id, code, ts.ScriptTarget.Latest, true);
  const edits: { start: number; end: number; text: string }[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isTaggedTemplateExpression(node) && /^(css|html|svg)$/.test(node.tag.getText())) {
      const { template } = node;
      const isCss = node.tag.getText() === 'css';
      const isWhole = ts.isNoSubstitutionTemplateLiteral(template);
      const parts = isWhole
        ? [template]
        : [template.head, ...template.templateSpans.map((span) => span.literal)];
      for (const part of parts) {
        const source = part.getText();
        const text = isCss && isWhole ? minifiedCss(source) : withoutIndents(source);
        edits.push({ start: part.getStart(), end: part.getEnd(), text });
      }
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
  return edits
    .sort((a, b) => b.start - a.start)
    .reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), code);
}

function minifiedCss(literal: string): string {
  // An escape means one thing to the template and another to the minifier.
  if (literal.includes('\\')) return withoutIndents(literal);
  const { code } = transformSync(literal.slice(1, -1), {
    loader: 'css',
    minify: true,
    charset: 'utf8',
  });
  return `\`${code.trim()}\``;
}

/** One space is kept, since it may part two words. */
function withoutIndents(text: string): string {
  return text.replace(/\s*\n\s*(?=\/?>)/g, '').replace(/\s*\n\s*/g, ' ');
}
