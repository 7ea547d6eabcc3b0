/** From 1, with row 1 on top. */
export type Square = [row: number, col: number];
