import type { ComponentType } from "preact";
import { MapsPage } from "./maps/MapsPage";
import { OddsPage } from "./odds/OddsPage";
import { RulesPage } from "./rules/RuleBook";
import { TransitionPage } from "./transition/TransitionPage";

/** A page at `#/path`, shown on a sheet of paper and listed in the masthead. */
export interface PageRoute {
  path: string;
  title: string;
  component: ComponentType;
}

export const PAGES: PageRoute[] = [
  { path: "maps", title: "Maps", component: MapsPage },
  { path: "odds", title: "Odds", component: OddsPage },
  { path: "rules", title: "Rules", component: RulesPage },
  { path: "transition", title: "Start sheet", component: TransitionPage },
];
