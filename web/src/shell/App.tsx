import { useEffect, useState } from "preact/hooks";
import { Entrance, FrontPage } from "../friends/Entrance";
import { GamePage } from "../game/GamePage";
import { PAGES } from "../pages";
import { Settings } from "../settings/Settings";
import { Confirmation } from "../ui/confirm";
import { Tool } from "../ui/Glyph";
import { address } from "./address";

function Site({ path }: { path: string }) {
  const page = PAGES.find((each) => each.path === path);
  const [setting, setSetting] = useState(false);
  useEffect(() => {
    document.title = page ? `${page.title} · Maproom` : "Maproom";
  }, [page]);
  return (
    <>
      <nav class="masthead">
        <a class="brand" href="#/">
          Maproom
        </a>
        {[{ path: "", title: "Play" }, ...PAGES].map((each) => (
          <a
            key={each.path}
            href={`#/${each.path}`}
            aria-current={each.path === (page?.path ?? "") ? "page" : undefined}
          >
            {each.title}
          </a>
        ))}
        <Tool glyph="settings" label="Settings" onClick={() => setSetting(true)} />
      </nav>
      {setting && <Settings onClose={() => setSetting(false)} />}
      {page ? (
        <main class="sheet paper">
          <page.component />
        </main>
      ) : (
        <FrontPage />
      )}
    </>
  );
}

export function App() {
  const [path = "", id] = address.value;
  if (path === "key") return <Entrance secret={id ?? ""} />;
  return (
    <>
      {path === "game" && id ? <GamePage key={id} id={id} /> : <Site path={path} />}
      <Confirmation />
    </>
  );
}
