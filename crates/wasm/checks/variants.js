// Puzzles of other kinds, made for these tests. Each has one solution.

import { named } from "./cases.js";

export const SIXTEEN = {
  puzzle:
    ".F.B..42..C.E97...4.5.73E...D8.6E.....9..B.1.2.4.D2G...E49.7C..1" +
    ".1.4.A.8..E....GG...4.5.FD..3.9.8..6...D9.....CBF59A...6.G2..4.." +
    "..D..GB.1...4C8243.....F6...B..E.G.8..25.E.C...72....1..G.B.9.3." +
    "B..2E.F97...G1A.1.G.7.D..A.....F9.ED...GC1.6.B...68F.5..B4..2.D.",
  solution:
    "5FAB1842D6CGE973C9415B73E2AFD8G6E867GD9C3B51A2F43D2GAF6E4987C5B1" +
    "D1749A385CEB6F2GGBCE4251FD6A37988236FEGD97145ACBF59AB7C68G2314ED" +
    "AED56GB71F394C824319DCAF6872BG5E6GB83925AE4CFD1727FC81E4G5BD963A" +
    "B452E6F973D8G1AC1CG374DB2A958E6F9AED238GC1F67B45768FC51AB4GE23D9",
};

/** @param {string} cells */
const hex = (cells) =>
  cells.replace(/\w/g, (it) => (parseInt(it, 17) - 1).toString(16).toUpperCase());

export const HEX = { puzzle: hex(SIXTEEN.puzzle), solution: hex(SIXTEEN.solution) };

export const KILLER = {
  puzzle: "J8<G<HA<I^D<8^^D4^^G^^^M^<^F^6I>^G<<^^^^^G9<<7<P^K^K<<>>^>^^<O5C<5<^68^^7<C<7^^^3",
  solution: "417369825632158947958724316825437169791586432346912758289643571573291684164875293",
};

/** A 6×6 with five kinds of rule, and with markup in its title, author and rules. */
export const LINK = {
  puzzle:
    "https://f-puzzles.com/?load=N4IgzglgXgpiBcA2ANCALhNAbO8QB4IBbAcwAIwAnAYwF4APMgewDsZLKnLa" +
    "BDHStAAoAjAEoAfCFQ8ArmgAWXBAQD0AB3H4ARuICyMfCp1SQlGTjAw0y/GGqUIatOL7shAJlGG7Dp+LIAZGREXH" +
    "CoJA4AJggA2jHAAL7IiclJKekJALrI8WlpIABufDK4KCAkEAUwLAhoZjB5qanZuU3phcWl4ZXVtfWNiS0ZbQNZOc" +
    "MT+UVYJQgALN1VNfB1JWOtkyOZ2ejy7CFEVuyxoFgQbGCxMSAASsIAwsImd/fuzw8AzO/3c98ArCBtmMQDwOEwAO" +
    "4nEDUGBYLCXeDXG4fR6A1BnC5XW4op6oG5zV7PP73L5AnZMSLRRGgGFw5Q3RD3RAgYEAawgcPY1B4JFw8WhsPhsV" +
    "uxIBeOJzJ201meAA7Cydmc0NgYOzOZQwDIiFDaVh6Sj5ahIhBKDBqBhWMoAKoAGRMuoRSPcTP+aI6M1wIAAHAqEk" +
    "A===",
  solution: "123456456123234615615342561234342561",
};

export const JIGSAW = { puzzle: "123.2........... 1112312233423444", solution: "1234241331424321" };

const { puzzle, solution } = named("easy1");

/** A classic puzzle whose first blank, which holds 4, has lost the other digits above 2. */
export const PENCILMARKS = {
  puzzle: [...puzzle]
    .map((given) => "123456789".replace(/./g, (it) => (given === "." || it === given ? it : ".")))
    .with(2, "12.4.....")
    .join(""),
  solution,
};
