import { render } from "preact";
import { watchContent } from "./host";
import { Panel } from "./panel";
import { focusSearchOnItsKeys } from "./review/search-box";
import { keepViewsOf } from "./saved-view";

const root = document.getElementById("root") ?? document.body;

focusSearchOnItsKeys();
watchContent((content) => {
  keepViewsOf(content.title);
  render(<Panel key={content.title} content={content} />, root);
});
