import { PAGES } from "../pages";
import { address } from "./address";

export function App() {
  const page = PAGES.find(({ path }) => path === address.value[0]);
  return <main class="sheet paper">{page ? <page.component /> : "Maproom"}</main>;
}
