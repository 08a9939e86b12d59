import { render } from "preact";
import "./style/fonts.css";
import "./style/theme.css";
import "./style/base.css";
import "./style/controls.css";
import "./style/dialogs.css";
import "./style/game.css";
import "./style/phone.css";
import "./style/forms.css";
import "./style/panels.css";
import "./shell/site.css";
import "./rules/rules.css";
import "./friends/friends.css";
import "./editing/editing.css";
import { App } from "./shell/App";

render(<App />, document.getElementById("app") as HTMLElement);
