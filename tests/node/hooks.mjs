// Gives the page's modules, under Node, what the build and the browser give them otherwise.

const TOOLS = new URL("../../.tools/node_modules/", import.meta.url);
const GENERATED = JSON.parse(process.env.GENERATED_MODULES);

export function resolve(specifier, context, next) {
  if (Object.hasOwn(GENERATED, specifier))
    return {
      url: `data:text/javascript,${encodeURIComponent(GENERATED[specifier])}`,
      shortCircuit: true,
    };
  if (specifier.endsWith("/python/client.js"))
    return { url: new URL("python.mjs", import.meta.url).href, shortCircuit: true };
  // A module with a query stands for a page of its own, so it has its own copy of what it imports.
  if (specifier.startsWith("./"))
    return next(specifier + new URL(context.parentURL).search, context);
  const isPackage = /^[a-z][\w-]*(\/|$)/.test(specifier);
  return next(specifier, isPackage ? { ...context, parentURL: TOOLS.href } : context);
}

export function load(url, context, next) {
  const isOurs = /\/web\/.*\.js(\?|$)/.test(url);
  return next(url, isOurs ? { ...context, format: "module" } : context);
}
