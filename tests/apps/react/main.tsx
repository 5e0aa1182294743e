import { lazy, StrictMode } from "react";
import { createRoot } from "react-dom/client";

const App = lazy(() => import("./App"));

createRoot(document.querySelector("#app") as Element).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
