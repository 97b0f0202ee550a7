/** What the grammar makes of a sentence. Nothing here is tied to a list yet. */
export type Statement =
  | { readonly type: 'says-of'; readonly subject: Whom; readonly claim: Claim }
  /** Of two owners, each has one of two claims. */
  | { readonly type: 'pairs'; readonly subject: Whom; readonly claims: readonly Claim[] }
  | { readonly type: 'if'; readonly of: readonly [Statement, Statement] }
  | { readonly type: 'speech'; readonly speaker: Owner; readonly of: Statement }
  | { readonly type: 'not'; readonly of: Statement }
  | Joined<Statement>;

export interface Joined<Item> {
  readonly type: 'joined';
  readonly by: Conjunction;
  readonly of: readonly Item[];
}

/** `nor` comes without its "neither", and `all` is an "and" that can be denied as a whole. */
export type Conjunction =
  | 'and'
  | 'all'
  | 'but-not'
  | 'or'
  | 'either'
  | 'any'
  | 'neither'
  | 'nor'
  /** So many of them. */
  | Amount;

export type Whom = Owner | Joined<Owner> | { readonly type: 'each-other' | 'the-others' };

/** A noun phrase: one owner, by all that is said of it. */
export interface Owner {
  readonly type: 'owner';
  readonly claims: readonly Claim[];
  /** Its nouns, where they name no value: the "age" of "Ada's age". */
  readonly topic: readonly string[];
  /** Its nouns, where they stand beside a value: the "years old" of an age. */
  readonly units?: readonly string[];
  readonly isPerson?: boolean;
  /** A person is named in a phrase that hangs on it: "chess with the vet". */
  readonly hasPerson?: boolean;
  /** It has no article. */
  readonly isBare?: boolean;
  /** A phrase after its value may as well belong to the verb: "tea in the red house". */
  readonly hasAdjunct?: boolean;
  /** It has an "'s". */
  readonly isPossession?: boolean;
  readonly quantifier?: 'no' | 'every' | Amount;
  readonly pronoun?: 'subject' | 'object' | 'possessive' | 'speaker' | 'narrator';
}

/** What is said of an owner. */
export type Claim =
  | OrderClaim
  /** A value, or a number that is in no list, by the index of its mention. */
  | { readonly type: 'value' | 'number'; readonly mention: number }
  | { readonly type: 'group'; readonly values: readonly number[] }
  | { readonly type: 'is'; readonly whom: Whom; readonly isByVerb?: boolean }
  | { readonly type: 'different'; readonly count?: number }
  | LetterClaim
  /** The subjects take the objects in turn, or in some order. */
  | { readonly type: 'matched'; readonly isInTurn: boolean; readonly of: Claim }
  /** Words that name no value: "plays golf often". */
  | { readonly type: 'aside'; readonly words: readonly string[] }
  | {
      readonly type: 'unclear';
      readonly doubt: 'unclear-word' | 'one-person-or-two';
      readonly word: string;
    }
  | { readonly type: 'not'; readonly of: Claim; readonly isNever?: boolean }
  | Joined<Claim>;

export type OrderClaim = Cues &
  (
    | Comparison
    /** "The oldest", "the third", "second from the left". */
    | {
        readonly type: 'rank';
        readonly word: string;
        readonly nth?: number;
        readonly isReversed?: boolean; /** The group that it counts in: "the oldest girl". */
        readonly within?: readonly number[];
        /** It is any of so many: "the top three". */
        readonly count?: number;
      }
    | { readonly type: 'next-to' | 'opposite'; readonly whom: Whom }
    | { readonly type: 'apart'; readonly gap: Amount; readonly whom: Whom }
    | {
        readonly type: 'between';
        readonly ends: readonly Owner[];
        readonly isInOrder: boolean;
        readonly isTight: boolean;
      }
    | { readonly type: 'at-end' | 'inner' | 'odd' | 'even' }
    | {
        readonly type: 'ratio';
        readonly factor: number;
        readonly word: string;
        readonly whom: Whom;
      }
    | { readonly type: 'sum'; readonly total: Amount }
  );

export interface Comparison extends Direction, Degree {
  readonly type: 'compare';
  readonly whom: Whom;
}

/** A word of order: "left of", "less expensive than". */
export interface Direction extends Cues {
  readonly word: string;
  readonly isReversed?: boolean;
  readonly hasThan?: boolean;
}

export interface Degree {
  /** `as` is that of "not as old as", and `much` is any "by how much" that has no number. */
  readonly manner?: 'directly' | 'somewhere' | 'much' | 'as';
  readonly gap?: Amount;
}

/** The words that tell which list an order is about. */
export interface Cues {
  /** Those inside the comparison: "more gold medals than". */
  readonly nouns?: readonly string[];
  readonly verbs?: readonly string[];
  /** Those of what is compared: "Ada's score is higher". */
  readonly topic?: readonly string[];
  /** Those that follow it: "in age". */
  readonly scope?: readonly string[];
}

/** A number with its bound and its unit: "at least 2 years". `each` is that of "2 and 4 years". */
export interface Amount {
  readonly bound: 'exactly' | 'least' | 'most' | 'over' | 'under' | 'range' | 'either' | 'each';
  readonly numbers: readonly number[];
  /** The first number without its "million". */
  readonly bare?: number;
  readonly units: readonly string[];
}

export interface LetterClaim {
  readonly type: 'letter';
  readonly isLast: boolean;
  /** The nouns that name the list whose value is spelled. */
  readonly topic?: readonly string[];
  /** A letter, "vowel" or "consonant"; or the nouns of the list that has the same letter. */
  readonly letter: string | readonly string[];
}

/** A verb phrase, or any part of one that says something of the subject. */
export interface Predicate {
  readonly claim: Claim;
  /** How it begins, for each of its parts: with a preposition, or with `object`. */
  readonly openings?: readonly string[];
  /** Its first word, where that matters to the verb before it. */
  readonly lead?: 'to' | 'not' | 'passive';
  /** Its verb has a direct object that names a value. */
  readonly hasObject?: boolean;

  /** The verb by which it leads to a person, who need not be the subject: "visits the vet". */
  readonly meets?: string;
}

/** What follows a noun and describes it. */
export interface Modifier {
  readonly claims: readonly Claim[];
  readonly cues?: Cues;
  readonly meets?: string;
  readonly hasPerson?: boolean;
  readonly isAdjunct?: boolean;
  /** It has a verb. */
  readonly isClause?: boolean;
  /** It begins with a participle, which after a name is the main verb: "Ada sat…". */
  readonly isReduced?: boolean;
  /** It begins with "who". */
  readonly isOfPerson?: boolean;
  /** It stands between commas or brackets, so its noun must be known without it. */
  readonly isSetOff?: boolean;
}

/** Who lies, by the story. */
export type Honesty =
  | { readonly type: 'named'; readonly whom: Whom; readonly lies: boolean }
  | { readonly type: 'counted'; readonly count: Amount; readonly lies: boolean }
  | { readonly type: 'the-rest'; readonly lies: boolean };

type Each<Names extends string, Meaning> = Record<Names, Meaning>;

/** The meaning of each kind of phrase. */
export type Phrases = Each<'Sentence' | 'Clauses' | 'Clause', Statement> &
  Each<'Items' | 'Gapped', readonly Statement[]> &
  Each<'Remnants', readonly (readonly [Owner, Predicate])[]> &
  Each<'Subject' | 'Object' | 'Owners' | 'Compared', Whom> &
  Each<'Owner' | 'Base' | 'Simple' | 'Nominal' | 'Head' | 'Possession' | 'Pronoun', Owner> &
  Each<'Modifier' | 'Modifiers', Modifier> &
  Each<
    | 'Predicates'
    | 'Predicate'
    | 'Infinitives'
    | 'Infinitive'
    | 'Participial'
    | 'Complements'
    | 'Complement'
    | 'Prepositional'
    | 'OrderPhrase'
    | 'Remnant',
    Predicate
  > &
  Each<'Relation' | 'Order' | 'Rank' | 'Extreme' | 'Beside' | 'Spelling', Claim> &
  Each<'Direction' | 'Than' | 'OrderVerb', Direction & Degree> &
  Each<'Degree' | 'Manner', Degree> &
  Each<'Amount' | 'Count' | 'Gap' | 'Between', Amount> &
  Each<'Bound' | 'BoundAfter', Amount['bound']> &
  Each<'Nouns' | 'Units' | 'Filler' | 'Scope', readonly string[]> &
  Each<'Paired', readonly (readonly string[])[]> &
  Each<'OnSide' | 'Neighbor' | 'Link' | 'Letter', string> &
  Each<'AfterVerb', { readonly particle?: string; readonly rest?: Predicate }> &
  Each<'Factor', number> &
  Each<'Honesty', readonly Honesty[]> &
  Each<'HonestyRule', Honesty> &
  Each<
    | 'NextTo'
    | 'Opposite'
    | 'Untrue'
    | 'EachOther'
    | 'OfTheRow'
    | 'Remark'
    | 'InOrder'
    | 'Matching'
    | 'Not'
    | 'Only'
    | 'Supposing'
    | 'Lies'
    | 'AreTrue'
    | 'TheOther'
    | 'Together'
    | 'Unordered'
    | 'AtEdge'
    | 'Introduction'
    | 'Initial'
    | 'Question'
    | 'Reason'
    | 'Idling'
    | 'Says',
    boolean
  >;

/** The parts that a single word can play in a sentence. */
export type Part =
  | 'Value'
  | 'ValueVerb'
  /** Any word before the next semicolon. */
  | 'Anything'
  /** A value or a number that the clue says nothing of. */
  | 'Mention'
  | 'Group'
  | 'Number'
  | 'Unlisted'
  | 'Ordinal'
  | 'Moment'
  | 'Noun'
  | 'Unit'
  | 'Measure'
  | 'Place'
  | 'OrderName'
  | 'Character'
  /** To other rules it is a comma. */
  | 'Dash'
  | 'Finite'
  | 'Verb'
  | 'Participle'
  | 'Be'
  | 'Auxiliary'
  | 'Adverb'
  | 'Particle'
  | 'Preposition'
  | 'Determiner'
  | 'Possessive'
  | 'Adjective'
  | 'Comparative'
  | 'Superlative'
  | 'Side'
  | 'Compass'

  /** Any word that names no value. */
  | 'Idle';
