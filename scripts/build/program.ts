import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../standalone.js';

/** The source as the compiler sees it, by tsconfig.json. */
export function sourceProgram(): ts.Program {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  return ts.createProgram(fileNames, options);
}

/** Writes the ES modules and their types. Gives the compiler's complaints, if it has any. */
export function compile(program: ts.Program): string {
  const faults = [...ts.getPreEmitDiagnostics(program), ...program.emit().diagnostics];
  return ts.formatDiagnostics(faults, {
    getCanonicalFileName: (name) => name,
    getCurrentDirectory: () => ROOT,
    getNewLine: () => '\n',
  });
}
