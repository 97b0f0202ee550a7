import { InputError } from '../../core/shared/input-error.js';
import { finish, type Work } from '../../core/shared/work.js';
import type { Puzzle } from '../../core/zebra/puzzle.js';
import { feedbackFor, promptFor } from './prompt.js';
import { judgingReply, type Judgement } from './reply.js';

export interface ChatMessage {
  readonly role: 'user' | 'assistant';
  readonly content: string;
}

/** Sends the conversation so far to a language model, and gives its reply. */
export type Ask = (messages: ChatMessage[]) => Promise<string>;

export interface FormalizeOptions {
  readonly ask: Ask;
  /** How many times the model is asked, at most. 4 by default. */
  readonly rounds?: number;
}

/**
 * Has a language model turn a puzzle in any words into data, and sends it the solver's verdict
 * until there is one solution. If the rounds run out, it rejects with an `InputError` that holds
 * the faults of the last reply. If `ask` rejects, so does this, with the same error.
 */
export async function formalize(text: string, options: FormalizeOptions): Promise<Puzzle> {
  const { puzzle, problems } = await converse(text, options, async (work) => finish(work));
  if (!puzzle || problems.length > 0) throw new InputError(problems);
  return puzzle;
}

/** The loop itself, which ends with the judgement of the last reply. `run` does the long work. */
export async function converse(
  text: string,
  { ask, rounds = 4 }: FormalizeOptions,
  run: (work: Work<Judgement>) => Promise<Judgement>,
): Promise<Judgement> {
  if (typeof ask !== 'function') {
    throw new InputError({ place: 'ask', cause: 'This must be a function that asks a model.' });
  }
  if (!Number.isInteger(rounds) || rounds < 1) {
    throw new InputError({ place: 'rounds', cause: 'This must be a whole number, 1 or more.' });
  }
  const messages: ChatMessage[] = [{ role: 'user', content: promptFor(text) }];
  for (let round = 1; ; round++) {
    const reply: unknown = await ask(structuredClone(messages));
    // Servers give `null` for a refusal, or for a reply that was all reasoning or a tool call.
    if (reply === null || reply === undefined || reply === '')
      throw new InputError({ place: 'the model', cause: 'Its reply has no text.' });
    if (typeof reply !== 'string') {
      throw new InputError({ place: 'ask', cause: 'It must give the reply as a string.' });
    }
    const judgement = await run(judgingReply(text, reply));
    if (judgement.problems.length === 0 || round === rounds) return judgement;
    messages.push(
      { role: 'assistant', content: reply },
      { role: 'user', content: feedbackFor(judgement.problems) },
    );
  }
}
