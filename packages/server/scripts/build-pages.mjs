// Builds dist/contest-pages: index.html, and its script in assets/.
