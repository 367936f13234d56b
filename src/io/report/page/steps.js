'use strict';
const byId = (id) => document.getElementById(id);
const upTo = (count) => [...Array(count).keys()];
const make = (tag, text = '') => Object.assign(document.createElement(tag), {textContent: text});

const board = byId('board');
const {givens, start} = board.dataset;
const items = [...byId('steps').children];

const {width, symbols, houses, regions, shaded} = JSON.parse(board.dataset.rules);
const allCells = upTo(width * width);
const peers = allCells.map((cell) => houses.filter((house) => house.includes(cell)).flat());
const regionOf = allCells.map((cell) => regions.findIndex((region) => region.includes(cell)));
const symbolOf = (digit) => symbols[digit - 1] ?? '';
byId('frame').style.setProperty('--width', width);
byId('frame').style.setProperty('--notes', Math.ceil(Math.sqrt(symbols.length)));

const numbers = (item, name) => item?.dataset[name]?.split(' ').map(Number) ?? [];
const marks = (item, name) => numbers(item, name).map((code) => [Math.floor(code / 100), code % 100]);

// The digits and candidates once the first `count` steps are done.
function boardAfter(count) {
  const digits = [...start].map((character) => parseInt(character, 36) || 0);
  const done = items.slice(0, count);
  for (const [cell, digit] of done.flatMap((item) => marks(item, 'place'))) digits[cell] = digit;
  const removed = new Set(done.flatMap((item) => numbers(item, 'eliminate')));
  const allows = (cell, digit) =>
    !removed.has(cell * 100 + digit) && peers[cell].every((peer) => digits[peer] !== digit);
  return {digits, allows};
}

function drawBoard({digits, allows}, item, mistakes) {
  const cells = allCells.map((index) => {
    const cell = make('div', symbolOf(digits[index]));
    cell.className = 'cell';
    cell.classList.toggle('given', givens[index] !== '.');
    cell.classList.toggle('wall-above', index >= width && regionOf[index] !== regionOf[index - width]);
    cell.classList.toggle('wall-before', index % width > 0 && regionOf[index] !== regionOf[index - 1]);
    cell.classList.toggle('unused', regionOf[index] < 0);
    cell.classList.toggle('shaded', shaded.flat().includes(index));
    if (!digits[index] && regionOf[index] >= 0) {
      const notes = cell.appendChild(make('div'));
      notes.className = 'marks';
      notes.append(...symbols.map((symbol, i) => make('span', allows(index, i + 1) ? symbol : '')));
    }
    return cell;
  });
  for (const index of numbers(item, 'houses').flatMap((house) => houses[house])) cells[index].classList.add('house');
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
      cells[index].textContent = symbolOf(digit);
    }
  }
  board.replaceChildren(...cells);
  const spoken = (row) => upTo(width).map((i) => symbolOf(digits[row * width + i]) || 'blank').join(' ');
  const rows = upTo(width).map((row) => `Row ${row + 1}: ${spoken(row)}`);
  board.setAttribute('aria-label', rows.join('. '));
}

// Each case of a trial gets a paragraph, and pointing at a cell's name shows the cell.
function drawSentence(text) {
  const paragraphs = text.split(/ (?=Case \d|Every case)/).map((part) => {
    const paragraph = make('p');
    paragraph.append(...part.split(/(r\d+c\d+)/).map((piece, i) => {
      if (i % 2 === 0) return piece;
      const name = make('b', piece);
      const [row, column] = piece.slice(1).split('c');
      const cell = board.children[(row - 1) * width + (column - 1)];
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
  return digits.some((digit, cell) => !digit && regionOf[cell] >= 0) ? ['End', 'Your turn', 'That is as far as this hint goes.'] :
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
for (const id of ['rows', 'columns']) byId(id).append(...upTo(width).map((i) => make('span', id[0] + (i + 1))));
document.body.classList.add('live');
show(0);
