"""Scripts that leave a browser's storage full, or switched off."""

FILL = """(name) => {
  for (let size = 2 ** 22, key = 0; size >= 1; ) {
    try {
      window[name].setItem(key++, "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
}"""

SWITCH_OFF = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, {
    get() {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    },
  });
}"""
