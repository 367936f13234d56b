'use strict';
const byId = (id) => document.getElementById(id);
const upTo = (count) => [...Array(count).keys()];
const make = (tag, text = '') => Object.assign(document.createElement(tag), {textContent: text});

const board = byId('board');
const {givens, start, variant} = board.dataset;
const items = [...byId('steps').children];

// Rows, columns, boxes and diagonals, numbered as the steps number them.
const units = [
  ...upTo(9).map((row) => upTo(9).map((i) => row * 9 + i)),
  ...upTo(9).map((column) => upTo(9).map((i) => i * 9 + column)),
  ...upTo(9).map((box) => upTo(81).filter((c) => Math.floor(c / 27) * 3 + Math.floor(c % 9 / 3) === box)),
  ...(variant === 'diagonal' ? [upTo(9).map((i) => i * 10), upTo(9).map((i) => i * 8 + 8)] : []),
];
const peers = upTo(81).map((cell) => units.filter((unit) => unit.includes(cell)).flat());

const numbers = (item, name) => item?.dataset[name]?.split(' ').map(Number) ?? [];
const marks = (item, name) => numbers(item, name).map((code) => [Math.floor(code / 10), code % 10]);

// The digits and candidates once the first `count` steps are done.
function boardAfter(count) {
  const digits = [...start].map((character) => Number(character) || 0);
  const done = items.slice(0, count);
  for (const [cell, digit] of done.flatMap((item) => marks(item, 'place'))) digits[cell] = digit;
  const removed = new Set(done.flatMap((item) => numbers(item, 'eliminate')));
  const allows = (cell, digit) =>
    !removed.has(cell * 10 + digit) && peers[cell].every((peer) => digits[peer] !== digit);
  return {digits, allows};
}

function drawBoard({digits, allows}, item, mistakes) {
  const cells = upTo(81).map((index) => {
    const cell = make('div', digits[index] || '');
    cell.className = 'cell';
    cell.classList.toggle('given', givens[index] !== '.');
    cell.classList.toggle('band', index % 27 < 9);
    cell.classList.toggle('diagonal', units.slice(27).flat().includes(index));
    if (!digits[index]) {
      const notes = cell.appendChild(make('div'));
      notes.className = 'marks';
      notes.append(...upTo(9).map((i) => make('span', allows(index, i + 1) ? i + 1 : '')));
    }
    return cell;
  });
  for (const index of numbers(item, 'units').flatMap((unit) => units[unit])) cells[index].classList.add('unit');
  for (const index of numbers(item, 'deadEnd')) cells[index].classList.add('dead-end');
  for (const role of ['evidence', 'eliminate']) {
    for (const [index, digit] of marks(item, role)) {
      cells[index].classList.add(role);
      cells[index].firstChild.children[digit - 1].className = role;
    }
  }
  for (const [role, written] of [['place', marks(item, 'place')], ['mistake', mistakes]]) {
    for (const [index, digit] of written) {
      cells[index].classList.add(role);
      cells[index].textContent = digit;
    }
  }
  board.replaceChildren(...cells);
  const rows = units.slice(0, 9).map((row, i) => `Row ${i + 1}: ${row.map((c) => digits[c] || 'blank').join(' ')}`);
  board.setAttribute('aria-label', rows.join('. '));
}

// Each case of a trial gets a paragraph, and pointing at a cell's name shows the cell.
function drawSentence(text) {
  const paragraphs = text.split(/ (?=Case \d|Every case)/).map((part) => {
    const paragraph = make('p');
    paragraph.append(...part.split(/(r\dc\d)/).map((piece, i) => {
      if (i % 2 === 0) return piece;
      const name = make('b', piece);
      const cell = board.children[(piece[1] - 1) * 9 + (piece[3] - 1)];
      name.onmouseenter = () => cell.classList.add('pointed');
      name.onmouseleave = () => cell.classList.remove('pointed');
      return name;
    }));
    return paragraph;
  });
  byId('sentence').replaceChildren(...paragraphs);
}

// Frame 0 is the start, frame N shows step N about to be taken, and the last frame is the result.
const lastFrame = items.length + 1;
let frame = 0;

function caption(item, digits) {
  if (item) return [`Step ${frame} of ${items.length}`, item.firstChild.textContent, item.lastChild.textContent];
  if (frame === 0) {
    return ['Start', 'The puzzle', 'Go on with Next or the arrow keys. Cells are named by row and column, so ' +
        'r2c7 is in row 2, column 7. The small digits are the candidates that a cell can still take.'];
  }
  return digits.includes(0) ? ['End', 'Your turn', 'That is as far as this hint goes.'] :
                              ['End', 'Solved', 'Every cell has its digit.'];
}

function show(wanted) {
  frame = Math.max(0, Math.min(lastFrame, wanted));
  const item = items[frame - 1];
  const state = boardAfter(Math.max(0, frame - 1));
  drawBoard(state, item, items.slice(Math.max(0, frame - 1)).flatMap((later) => marks(later, 'mistake')));

  const [counter, technique, sentence] = caption(item, state.digits);
  byId('counter').textContent = counter;
  byId('technique').textContent = technique;
  drawSentence(sentence);

  byId('slider').value = frame;
  for (const id of ['first', 'back']) byId(id).setAttribute('aria-disabled', frame === 0);
  for (const id of ['next', 'last']) byId(id).setAttribute('aria-disabled', frame === lastFrame);
  for (const other of items) other.removeAttribute('aria-current');
  item?.setAttribute('aria-current', 'step');
  // Scrolls the list alone; scrollIntoView would pull a phone's page away from the board.
  if (item) byId('steps').scrollTop = item.offsetTop - 2 * item.offsetHeight;
}

const moves = {first: () => 0, back: () => frame - 1, next: () => frame + 1, last: () => lastFrame};
const keys = {Home: 'first', ArrowLeft: 'back', ArrowRight: 'next', End: 'last'};
for (const [id, move] of Object.entries(moves)) byId(id).onclick = () => show(move());
document.onkeydown = (event) => {
  if (!(event.key in keys) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(moves[keys[event.key]]());
};
items.forEach((item, i) => item.onclick = () => {
  show(i + 1);
  board.scrollIntoView({block: 'nearest'});
});
byId('slider').max = lastFrame;
byId('slider').oninput = (event) => show(Number(event.target.value));
byId('show-candidates').onchange = (event) => board.classList.toggle('plain', !event.target.checked);
for (const id of ['rows', 'columns']) byId(id).append(...upTo(9).map((i) => make('span', id[0] + (i + 1))));
document.body.classList.add('live');
show(0);
