// Search. Without it, the index and the links still work.
const MOST_SHOWN = 200;
const [search, count, results] = ["search", "count", "results"].map(id => document.getElementById(id));
const book = document.querySelector("main");
let entries;

// Lower case, without accents or punctuation, and with a space on each side of every word.
function folded(text) {
  const bare = text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f]/g, "").replace(/ß/g, "ss");
  return ` ${bare.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim()} `;
}

function read(article) {
  const text = article.cloneNode(true);
  text.querySelectorAll(".pos, .relation, .number, .frequency").forEach(heading => heading.remove());
  return { article, head: folded(article.querySelector(".headword").textContent), text: folded(text.textContent) };
}

function matches(word) {
  entries ??= Array.from(book.querySelectorAll("article"), read);
  const start = word.trimEnd();
  const tests = [e => e.head === word, e => e.head.startsWith(start), e => e.text.includes(word), e => e.text.includes(start)];
  return [...new Set(tests.flatMap(test => entries.filter(test)))];
}

function show() {
  const word = folded(search.value), isSearch = word.trim() !== "";
  const found = isSearch ? matches(word) : [];
  results.replaceChildren(...found.slice(0, MOST_SHOWN).map(({ article }) => {
    const copy = article.cloneNode(true);
    copy.removeAttribute("id");
    return copy;
  }));
  const number = found.length > MOST_SHOWN ? `${MOST_SHOWN} / ${found.length}` : found.length;
  count.textContent = isSearch ? `${count.dataset.label}: ${number}` : "";
  book.hidden = isSearch;
}

search.hidden = false;
search.addEventListener("input", show);
// A link leads into the book, so the book must show again first.
document.addEventListener("click", event => {
  if (search.value && event.target.closest("a")) {
    search.value = "";
    setTimeout(() => document.querySelector(event.target.closest("a").hash).scrollIntoView());
    show();
  }
});
