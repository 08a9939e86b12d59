/** The second half of a double click, which would answer a question that is not yet read. */
export const isRepeat = ({ detail }: MouseEvent): boolean => detail > 1;
