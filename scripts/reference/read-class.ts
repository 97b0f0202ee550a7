// Reads an element's API from its class: the public members by the type checker, and the rest
// from the JSDoc tags of the class and of the classes that it extends.
import type * as Cem from 'custom-elements-manifest/schema.js';
import ts from 'typescript';

/** A custom element's declaration, with every list present. */
export interface ElementApi extends Cem.CustomElementDeclaration {
  tagName: string;
  description: string;
  customElement: true;
  members: Member[];
  attributes: Cem.Attribute[];
  events: Cem.Event[];
  slots: Cem.Slot[];
  cssParts: Cem.CssPart[];
  cssProperties: Cem.CssCustomProperty[];
}

export type Field = Cem.ClassField & { attribute?: string; readonly?: boolean };
export type Member = Field | Cem.ClassMethod;

interface Tagged {
  name: string;
  description: string;
  type?: Cem.Type;
}

/** `{type} name - description`, where the type and the name may each be missing. */
const TAG_TEXT = /^(?:\{(.*?)\}\s+)?(?:(\S\S+)\s*)?(?:-\s+(.*))?$/s;

/** Nothing, if the class has no `@tag`. */
export function readClass(
  node: ts.ClassDeclaration,
  checker: ts.TypeChecker,
): ElementApi | undefined {
  const [tag] = tagsOf([node], 'tag');
  if (!tag || !node.name) return undefined;
  const lineage = lineageOf(node, checker);
  const members = checker
    .getPropertiesOfType(checker.getTypeAtLocation(node))
    .flatMap((symbol) => readMember(symbol, checker) ?? []);
  const attributes = members.flatMap((member) => {
    if (member.kind !== 'field' || !member.attribute) return [];
    const { attribute: name, name: fieldName, type, description } = member;
    return { name, fieldName, type, description, default: member.default };
  });
  return {
    kind: 'class',
    name: node.name.text,
    tagName: tag.name,
    customElement: true,
    description: descriptionOf(checker.getTypeAtLocation(node).symbol, checker),
    superclass: { name: 'LitElement', package: 'lit' },
    members,
    attributes: [...attributes, ...tagsOf(lineage, 'attr')],
    events: tagsOf(lineage, 'fires').map((event) => ({ type: { text: 'CustomEvent' }, ...event })),
    slots: tagsOf(lineage, 'slot'),
    cssParts: tagsOf(lineage, 'csspart'),
    cssProperties: tagsOf(lineage, 'cssproperty'),
  };
}

export function descriptionOf(symbol: ts.Symbol, checker: ts.TypeChecker): string {
  return unwrapped(ts.displayPartsToString(symbol.getDocumentationComment(checker)));
}

/** A type as a reader wants it: an alias such as `Switch` gives way to its words. */
export function typeTextOf(type: ts.Type, checker: ts.TypeChecker): string {
  const present = checker.getNonNullableType(type);
  const choices = present.isUnion() ? present.types : [];
  const hasWords = choices.some((choice) => choice.isStringLiteral());
  // `true` and `false` count as `on` and `off`, which the reference says once.
  const words = choices.filter(({ flags }) => !(flags & ts.TypeFlags.BooleanLiteral));
  const texts = (hasWords ? words : [present]).map((part) => checker.typeToString(part));
  return texts.join(' | ').replaceAll('"', "'").replace('string & {}', 'string');
}

function lineageOf(node: ts.ClassDeclaration, checker: ts.TypeChecker): ts.ClassDeclaration[] {
  const [base] = checker.getTypeAtLocation(node).getBaseTypes() ?? [];
  const parent = base?.symbol.valueDeclaration;
  const goesOn = parent && ts.isClassDeclaration(parent) && isOurs(parent);
  return [node, ...(goesOn ? lineageOf(parent, checker) : [])];
}

function tagsOf(classes: readonly ts.ClassDeclaration[], tagName: string): Tagged[] {
  return classes
    .flatMap((node) => ts.getJSDocTags(node).filter((tag) => tag.tagName.text === tagName))
    .map((tag) => {
      const text = unwrapped(ts.getTextOfJSDocComment(tag.comment) ?? '');
      const match = TAG_TEXT.exec(text);
      if (!match) throw new Error(`Write "@${tagName} ${text}" as "{type} name - description".`);
      const [, type, name = '', description = ''] = match;
      return { name, description, ...(type && { type: { text: type } }) };
    });
}

function readMember(symbol: ts.Symbol, checker: ts.TypeChecker): Member | undefined {
  const node = symbol.valueDeclaration;
  if (!node || !isOurs(node)) return undefined;
  const flags = ts.getCombinedModifierFlags(node);
  // What overrides Lit or the platform, such as `connectedCallback`, is theirs to document.
  const hidden = ts.ModifierFlags.NonPublicAccessibilityModifier | ts.ModifierFlags.Override;
  if (flags & hidden || symbol.name.startsWith('#')) return undefined;

  const about = { name: symbol.name, description: descriptionOf(symbol, checker) };
  const typeOf = (type: ts.Type): Cem.Type => ({ text: typeTextOf(type, checker) });
  if (ts.isMethodDeclaration(node)) {
    const [signature] = checker.getTypeOfSymbol(symbol).getCallSignatures();
    const parameters = node.parameters.map((parameter) => ({
      name: parameter.name.getText(),
      type: typeOf(checker.getTypeAtLocation(parameter)),
    }));
    const type = { text: checker.typeToString(signature.getReturnType()) };
    return { kind: 'method', ...about, parameters, return: { type } };
  }
  const hasNoSetter = ts.isGetAccessor(node) && !symbol.declarations?.some(ts.isSetAccessor);
  return {
    kind: 'field',
    ...about,
    type: typeOf(checker.getTypeOfSymbol(symbol)),
    default: ts.getTextOfJSDocComment(
      ts.getJSDocTags(node).find(({ tagName }) => tagName.text === 'default')?.comment,
    ),
    attribute: attributeOf(node, symbol.name),
    readonly: hasNoSetter || Boolean(flags & ts.ModifierFlags.Readonly) || undefined,
  };
}

/** The attribute that Lit gives a member, by `@property` or by the class's `properties`. */
function attributeOf(node: ts.Node, name: string): string | undefined {
  const decorators = (ts.canHaveDecorators(node) && ts.getDecorators(node)) || [];
  const table = /static override properties = \{([^;]*)\};/.exec(node.parent.getText())?.[1] ?? '';
  const options = [...decorators.map((one) => one.getText()), ...table.split(/\n\s*/)].find(
    (text) => text.startsWith('@property(') || text.startsWith(`${name}:`),
  );
  if (!options || /attribute: false/.test(options)) return undefined;
  return /attribute: '(.+?)'/.exec(options)?.[1] ?? name.toLowerCase();
}

function isOurs(node: ts.Node): boolean {
  return !node.getSourceFile().isDeclarationFile;
}

function unwrapped(comment: string): string {
  return comment.trim().replace(/(?<!\n)\r?\n(?!\r?\n)\s*/g, ' ');
}
