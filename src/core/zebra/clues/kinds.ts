import type { FactKind } from '../puzzle.js';
import { COMPOUND_KINDS } from './compound.js';
import { IDENTITY_KINDS } from './identity.js';
import type { Kind } from './kind.js';
import { ORDER_KINDS } from './order.js';

export const KINDS: Readonly<Record<FactKind, Kind>> = {
  ...IDENTITY_KINDS,
  ...ORDER_KINDS,
  ...COMPOUND_KINDS,
};
