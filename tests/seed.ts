import fc from 'fast-check';

// Property tests repeat exactly. SEED and RUNS turn them into a longer search.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 13), numRuns: Number(process.env.RUNS ?? 100) });
