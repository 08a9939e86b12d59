/** A longer list gets a search field. */
const LONG_LIST = 14;

interface Props {
  among: number;
  query: string;
  onChange(query: string): void;
}

export function Filter({ among, query, onChange }: Props) {
  if (among <= LONG_LIST) return null;
  return (
    <input
      type="search"
      class="filter"
      aria-label="Search the list"
      placeholder="Search"
      value={query}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}
