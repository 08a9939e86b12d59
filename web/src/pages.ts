import type { ComponentType } from "preact";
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
  { path: "odds", title: "Odds", component: OddsPage },
  { path: "rules", title: "Rules", component: RulesPage },
  { path: "transition", title: "Start sheet", component: TransitionPage },
];
