// The rest is imported from here, so that a browser which cannot run the library is told so.
import { messageOf } from "./words";

import("./start")
  .then(({ start }) => start())
  .catch((error) => {
    document.body.textContent = `The solver could not start: ${messageOf(error)}`;
  });
