// Draws pictures of static/art/ inline. As an <img>, each would be a request and a document of its
// own, which together take a slow tablet longer than all the rest of the page.

let pictures = 0;

/** A Vue component. `files` has each picture's SVG by name. */
export const pictureOf = (files) => ({
  props: ["art"],
  data: () => ({ number: ++pictures }),
  computed: {
    svg() {
      // The files reuse short ids, which in one page must all differ.
      const layer = (name, index) =>
        files[name]?.replace(/\bid="|href="#|url\(#/g, `$&art${this.number}-${index}-`);
      return this.art?.split(" ").map(layer).join("");
    },
  },
  render() {
    const viewBox = this.svg?.match(/viewBox="(.*?)"/)[1];
    const hidden = this.$attrs["aria-label"] ? null : "true";
    const role = hidden ? null : "img";
    const attributes = { viewBox, role, "aria-hidden": hidden, "data-art": this.art };
    return Vue.h("svg", { ...attributes, innerHTML: this.svg });
  },
});
