-- A match's row is rewritten by every move. Room on its page spares the indexes, and the higher target spares the
-- compression of a state that is only a little over the usual 2 KB.
ALTER TABLE "Match" SET (fillfactor = 70, toast_tuple_target = 4080);
