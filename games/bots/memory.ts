import { createLuck } from "./luck";

/** What one look at a face left behind. */
export interface Trace<Face> {
  readonly face: Face;
  /** Whether the other players were shown it too. */
  readonly isPublic: boolean;
  readonly looks: number;
  /** The count of faces seen at which this one is gone. */
  readonly fadesAt: number;
}

export interface Memory<Face> {
  /** `earlier` is the trace of the same tile or card, if it was seen before. */
  see(face: Face, isPublic: boolean, earlier?: Trace<Face> | null): Trace<Face>;
  /** A tile that somebody else has moved is harder to keep track of: it fades in half the time that it had left. */
  blur(trace: Trace<Face>): Trace<Face>;
  recalls(trace: Trace<Face> | null | undefined): trace is Trace<Face>;
}

/**
 * New faces crowd out old ones: the chance of recall halves with every `halfLife` faces seen since. Another look
 * starts the count again and adds `halfLife` to that face's own. Each look draws its lifetime once, so what is
 * forgotten stays forgotten.
 */
export function createMemory<Face>(halfLife: number, seed: string): Memory<Face> {
  const luck = createLuck(`memory/${seed}`);
  let facesSeen = 0;
  const recalls = (trace: Trace<Face> | null | undefined): trace is Trace<Face> => !!trace && facesSeen < trace.fadesAt;
  return {
    recalls,
    blur: (trace) => ({ ...trace, fadesAt: (facesSeen + trace.fadesAt) / 2 }),
    see(face, isPublic, earlier) {
      const looks = recalls(earlier) ? earlier.looks + 1 : 1;
      facesSeen++;
      const lifetime = Number.isFinite(halfLife) ? -Math.log2(1 - luck(facesSeen)) * halfLife * looks : halfLife;
      return { face, isPublic: isPublic || (earlier?.isPublic ?? false), looks, fadesAt: facesSeen + lifetime };
    },
  };
}
