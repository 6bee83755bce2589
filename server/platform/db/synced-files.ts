import type { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { syncDescriptor } from "../sync-to-disk";

type Options = Parameters<NodeFS["init"]>[1];

/** The part of Emscripten's file system for Node that is used here. */
interface NodeFileSystem {
  readonly stream_ops: { fsync?(stream: { nfd: number }): number };
  /** Turns Node's errors into error numbers for the program. */
  tryFSOperation(operation: () => void): void;
}

/** PGlite's own files ignore fsync. These pass it to the disk from before Postgres starts, so that recovery is synced too. */
export class SyncedFiles extends NodeFS {
  override async init(database: PGlite, options: Options): ReturnType<NodeFS["init"]> {
    const { emscriptenOpts } = await super.init(database, options);
    const addFsync = (module: object): void => {
      const { NODEFS: files } = module as { NODEFS: NodeFileSystem };
      files.stream_ops.fsync = ({ nfd }) => {
        files.tryFSOperation(() => syncDescriptor(nfd));
        return 0;
      };
    };
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), addFsync] } };
  }
}
