// What the server gives the browser without a file of that name.

declare module "*/pages.js" {
  const pages: Page[];
  export default pages;
}

interface Window {
  loadAgain(): void;
}
