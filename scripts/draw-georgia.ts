// Redraws web/art/georgia.svg: node scripts/draw-georgia.ts
import { writeFileSync } from 'node:fs';
import { merge, mesh } from 'topojson-client';
import { georgia } from './georgia-atlas.ts';

type Point = [x: number, y: number];

const { atlas, counties } = georgia();

// At Georgia's latitude a degree of longitude is 0.84 of a degree of latitude.
const project = ([longitude = 0, latitude = 0]: number[]): Point => [
  Math.round((longitude + 85.7) * 0.84 * 200),
  Math.round((35.1 - latitude) * 200),
];

const trace = (line: number[][]) =>
  line
    .map(project)
    .map(([x, y], place, points) => {
      const before = points[place - 1];
      return before ? `l${x - before[0]} ${y - before[1]}` : `M${x} ${y}`;
    })
    .join('');

const outline = merge(atlas, counties.geometries).coordinates.flat().map(trace).join('');
const borders = mesh(atlas, counties, (a, b) => a !== b)
  .coordinates.map(trace)
  .join('');

const cities = {
  Atlanta: project([-84.39, 33.75]),
  Albany: project([-84.16, 31.58]),
  Athens: project([-83.38, 33.96]),
  Augusta: project([-82.01, 33.44]),
  Brunswick: project([-81.5, 31.17]),
  Columbus: project([-84.94, 32.48]),
  Macon: project([-83.63, 32.84]),
  Rome: project([-85.16, 34.26]),
  Savannah: project([-81.12, 32.06]),
  Valdosta: project([-83.28, 30.85]),
};
type City = keyof typeof cities;

const ties: [City, City][] = [
  ['Rome', 'Atlanta'],
  ['Atlanta', 'Athens'],
  ['Athens', 'Augusta'],
  ['Atlanta', 'Macon'],
  ['Columbus', 'Atlanta'],
  ['Macon', 'Augusta'],
  ['Macon', 'Savannah'],
  ['Augusta', 'Savannah'],
  ['Albany', 'Columbus'],
  ['Albany', 'Macon'],
  ['Valdosta', 'Albany'],
  ['Macon', 'Brunswick'],
  ['Valdosta', 'Brunswick'],
  ['Brunswick', 'Savannah'],
  ['Columbus', 'Macon'],
];

function arc([from, to]: [City, City]) {
  const [[x1, y1], [x2, y2]] = [cities[from], cities[to]];
  const bend = [(x1 + x2) / 2 + (y2 - y1) / 9, (y1 + y2) / 2 - (x2 - x1) / 9].map(Math.round);
  return `M${x1} ${y1}Q${bend.join(' ')} ${x2} ${y2}`;
}

const dots = Object.values(cities)
  .map(([x, y]) => `M${x} ${y}h0`)
  .join('');

writeFileSync(
  new URL('../web/art/georgia.svg', import.meta.url),
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 840 970" fill="none" stroke-linecap="round" stroke-linejoin="round">
<linearGradient id="land" x2=".8" y2="1"><stop stop-color="#21795d"/><stop offset="1" stop-color="#11483a"/></linearGradient>
<path d="${outline}" fill="url(#land)" stroke="#6cc3a3" stroke-width="3"/>
<path d="${borders}" stroke="#8fd6bb" stroke-opacity=".3" stroke-width="1.5"/>
<g stroke="#ffab7a"><path d="${ties.map(arc).join('')}" stroke-width="3" stroke-opacity=".85"/>
<path d="${dots}" stroke-width="56" stroke-opacity=".2"/><path d="${dots}" stroke-width="24"/></g>
<path d="${dots}" stroke="#fff" stroke-width="9"/>
</svg>
`,
);
