/** Runs a command, and reports a fault in one message instead of a stack trace. */
export async function runCommand(
  usage: string,
  command: () => Promise<void> | void,
): Promise<void> {
  if (process.argv.includes('--help')) return console.log(usage);
  try {
    await command();
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : String(error)}\n${usage}`);
    process.exitCode = 1;
  }
}
