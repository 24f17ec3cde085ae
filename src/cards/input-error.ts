interface AnyProblem {
  readonly kind: string;
  /** Where a deck was refused, from 1. */
  readonly line?: number;
}

/**
 * Input that is refused. It carries the cause as data and no sentence, so that each front end can
 * word it in the reader's language with `explain`.
 */
export class InputError<Problem extends { readonly kind: string } = AnyProblem> extends Error {
  override readonly name = 'InputError';
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.kind);
    this.problem = problem;
  }
}
