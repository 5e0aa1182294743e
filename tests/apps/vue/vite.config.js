import vue from "@vitejs/plugin-vue";

const isCustomElement = (tag) => tag === "minesweeper-game";

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
