import { render } from "preact";
import "./style/fonts.css";
import "./style/base.css";
import { App } from "./shell/App";

render(<App />, document.getElementById("app") as HTMLElement);
