-- Backtracking in SQL alone: fill the first blank with each digit that none of its peers holds.
CREATE TEMP TABLE digits (digit TEXT, step INTEGER);
WITH RECURSIVE counter (n) AS (VALUES (0) UNION ALL SELECT n + 1 FROM counter WHERE n < 8)
INSERT INTO digits SELECT n + 1, n FROM counter;

CREATE TEMP VIEW recursive_solutions AS
WITH RECURSIVE search (id, grid, blank) AS (
  SELECT rowid, puzzle, instr(puzzle, '.') - 1 FROM sample
  UNION ALL
  SELECT id,
         substr(grid, 1, blank) || choice.digit || substr(grid, blank + 2),
         instr(substr(grid, 1, blank) || choice.digit || substr(grid, blank + 2), '.') - 1
  FROM search, digits AS choice
  WHERE blank >= 0 AND NOT EXISTS (
    SELECT 1 FROM digits
    WHERE choice.digit = substr(grid, 1 + blank / 9 * 9 + step, 1)
       OR choice.digit = substr(grid, 1 + blank % 9 + step * 9, 1)
       OR choice.digit = substr(grid, 1 + blank / 27 * 27 + blank % 9 / 3 * 3 + step / 3 * 9 + step % 3, 1)
  )
)
SELECT id, grid FROM search WHERE blank < 0;
