import ts from 'typescript';
import { writeFileSync } from 'node:fs';
const cfg = ts.parseJsonConfigFileContent(
  ts.readConfigFile('tsconfig.json', ts.sys.readFile).config,
  ts.sys,
  process.cwd(),
);
const program = ts.createProgram(cfg.fileNames, cfg.options);
const checker = program.getTypeChecker();
const isTarget = (d: ts.Node | undefined) =>
  !!d &&
  ts.isClassElement(d) &&
  !ts.isConstructorDeclaration(d) &&
  !!ts.getModifiers(d as any)?.some((m) => m.kind === ts.SyntaxKind.PrivateKeyword) &&
  !ts.getDecorators(d as any)?.length;
for (const name of cfg.fileNames) {
  const f = program.getSourceFile(name)!;
  const edits: [number, number, string][] = [];
  const visit = (n: ts.Node): void => {
    if (isTarget(n)) {
      const m = ts.getModifiers(n as any)!.find((m) => m.kind === ts.SyntaxKind.PrivateKeyword)!;
      edits.push([m.getStart(), m.getEnd() + 1, '']);
      const s = (n as any).name.getStart();
      edits.push([s, s, '#']);
    }
    if (
      ts.isPropertyAccessExpression(n) &&
      isTarget(checker.getSymbolAtLocation(n.name)?.declarations?.[0])
    )
      edits.push([n.name.getStart(), n.name.getStart(), '#']);
    if (ts.isVariableStatement(n) && n.declarationList.declarations.length === 1) {
      const d = n.declarationList.declarations[0];
      if (ts.isObjectBindingPattern(d.name) && d.initializer) {
        const t = checker.getTypeAtLocation(d.initializer);
        const key = (e: ts.BindingElement) => (e.propertyName ?? e.name).getText();
        const priv = d.name.elements.filter((e) =>
          isTarget(t.getProperty(key(e))?.declarations?.[0]),
        );
        if (priv.length) {
          const rest = d.name.elements.filter((e) => !priv.includes(e));
          const o = d.initializer.getText();
          console.log(name.split('src/')[1], n.getText());
          edits.push([
            n.getStart(),
            n.getEnd(),
            [
              ...(rest.length
                ? [`const { ${rest.map((e) => e.getText()).join(', ')} } = ${o};`]
                : []),
              ...priv.map(
                (e) =>
                  `const ${e.name.getText()} = ${o}.#${key(e)}${e.initializer ? ' ?? ' + e.initializer.getText() : ''};`,
              ),
            ].join('\n'),
          ]);
          return;
        }
      }
    }
    ts.forEachChild(n, visit);
  };
  visit(f);
  if (edits.length)
    writeFileSync(
      name,
      edits
        .sort((a, b) => b[0] - a[0] || b[1] - a[1])
        .reduce((t, [s, e, x]) => t.slice(0, s) + x + t.slice(e), f.text),
    );
}
