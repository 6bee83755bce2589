/**
 * V8 goes on optimising the embedded database's WebAssembly for seconds after each start, which a test is too short to
 * gain from: without it, a start takes half the processor time.
 */
export const QUICK_START = ["--liftoff-only"];
