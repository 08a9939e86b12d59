import type { Board, Scene, ZoneInfo, ZoneScene } from "../api/types";
import { mix } from "../ui/colour";
import type { Atlas, Region } from "./atlas";
import { arrange, type Cluster, GAP, pictures, totals } from "./clusters";
import { markerSprite, piecesIn, shield, speck } from "./counters";
import { type Box, boxAround, clamp, grown, middle, overlaps, type Point } from "./geometry";
import { halves, nameplate, realmName } from "./lettering";
import type { LiveryOf } from "./livery";
import { lighting, sign } from "./palette";
import { type Realm, realmsOf } from "./realms";

/** Below this share of the comfortable zoom, nations are named in place of zones. */
const FAR = 0.36;
const CELL = 64;

/** A cluster on the chart. Its box is in screen pixels at the layout's zoom. */
export interface Placed extends Cluster {
  zone: string;
  role: "pieces" | "name" | "markers";
  box: Box;
}

interface Site {
  region: Region;
  zone: string;
  info: ZoneInfo;
  scene: ZoneScene;
  centre: Point;
  /** How far from the centre things may reach, in pixels. */
  room: number;
  weight: number;
  pieces?: Placed;
}

/**
 * Where every counter and name goes at one zoom. Nothing overlaps: each zone first claims room
 * for its totals, then trades up to the fullest picture that fits both the zone and the crowd.
 */
export class Layout {
  readonly placed = new Set<Placed>();
  private readonly cells = new Map<number, Placed[]>();
  private readonly sites = new Map<string, Site>();

  constructor(
    atlas: Atlas,
    board: Board,
    scene: Scene,
    readonly zoom: number,
    /** The zoom as a share of the comfortable one. */
    private readonly nearness: number,
    private readonly liveryOf: LiveryOf,
  ) {
    for (const [id, info] of Object.entries(board.zones)) {
      const region = atlas.regions.get(id);
      if (!region) continue;
      const shown = scene.zones[id] ?? {};
      const island = !info.sea && info.neighbours?.every((other) => board.zones[other]?.sea);
      this.sites.set(id, {
        zone: id,
        region,
        info: { ...info, value: shown.value ?? info.value },
        scene: shown,
        centre: [region.anchor[0] * zoom, region.anchor[1] * zoom],
        room: region.room * zoom * (island ? 1.7 : 1),
        weight: piecesIn(shown.stacks ?? []),
      });
    }
    const sites = [...this.sites.values()].sort((a, b) => b.weight - a.weight);
    const manned = sites.filter(({ weight }) => weight);
    for (const site of manned) this.placeTotals(site);
    const cities = sites.filter(({ info }) => info.city);
    if (nearness < FAR) for (const realm of realmsOf(atlas, board, scene)) this.placeRealm(realm);
    for (const site of manned) this.tradeUp(site);
    for (const site of [...cities, ...sites.filter(({ info }) => !info.city)]) this.placeName(site);
    for (const site of sites) this.placeMarkers(site);
    if (nearness >= FAR) for (const site of sites) this.placeShield(site);
  }

  piecesOf(zone: string): Placed | undefined {
    return this.sites.get(zone)?.pieces;
  }

  /** A box for a flag by a zone's pieces that hides no others, if there is one. */
  flagBy(zone: string, width: number, height: number): Placed | undefined {
    const site = this.sites.get(zone);
    if (!site) return undefined;
    const box = site.pieces?.box ?? boxAround(site.centre, 0);
    const [x, y] = middle(box);
    const spots: Point[] = [
      [x, box.bottom + height / 2 + 1],
      [x, box.top - height / 2 - 1],
      [box.right + width / 2 + 2, y],
      [box.left - width / 2 - 2, y],
    ];
    const boxes = spots.map((spot) => boxAround(spot, width, height));
    const flag =
      boxes.find((each) => !this.within(each).length) ??
      boxes.find((each) => this.within(each).every(({ role }) => role !== "pieces")) ??
      boxAround([x, box.bottom], width, height);
    return { zone, role: "markers", box: flag, width, height, sprites: [] };
  }

  /** The middle of a cluster on the chart. It stays there as the zoom grows past the layout's. */
  centreOf({ box }: Placed): Point {
    const [x, y] = middle(box);
    return [x / this.zoom, y / this.zoom];
  }

  private placeTotals(site: Site): void {
    const reach = Math.min(site.room, 9);
    const nudges: Point[] = [
      [0, 0],
      [0, reach],
      [0, -reach],
      [reach, 0],
      [-reach, 0],
    ];
    const leader = site.scene.stacks?.[0]?.nation ?? "";
    const worthy = this.nearness > FAR * 0.7 || site.weight >= 3;
    site.pieces =
      (worthy
        ? this.put(site, "pieces", totals(site.scene.stacks ?? [], false, this.liveryOf), nudges)
        : undefined) ??
      this.put(site, "pieces", arrange([speck(this.liveryOf(leader))], 1), nudges);
  }

  private tradeUp(site: Site): void {
    const { room, scene } = site;
    if (room < 10 || this.nearness < FAR * 0.7) return;
    const largest = room < 13 ? 0 : 22 + 20 * this.nearness;
    const drop = room >= 16 ? 5 : 0;
    const spots: Point[] = [
      [0, drop],
      [0, 0],
      [room / 4, drop],
      [-room / 4, drop],
      [0, room / 2],
      [0, -room / 3],
    ];
    for (const [cluster, spill] of pictures(scene.stacks ?? [], largest, this.liveryOf)) {
      const fits =
        Math.hypot(cluster.width, cluster.height) / 2 <=
        room * spill * Math.min(1, 0.35 + 0.75 * this.nearness) + 6;
      const usable = fits ? spots : spots.filter((spot) => this.inside(site, cluster, spot));
      const placed = this.put(site, "pieces", cluster, usable, site.pieces);
      if (!placed) continue;
      if (site.pieces) this.placed.delete(site.pieces);
      site.pieces = placed;
      return;
    }
  }

  /** A long zone can hold more than the circle of its `room`. */
  private inside(
    { region, centre, room }: Site,
    { width, height }: Cluster,
    [x, y]: Point,
  ): boolean {
    if (Math.min(width, height) > room * 2 + 8 || Math.max(width, height) > room * 3.5)
      return false;
    const { left, top, right, bottom } = boxAround(
      [centre[0] + x, centre[1] + y],
      width - 10,
      height - 10,
    );
    return [left, right].every((across) =>
      [top, bottom].every((down) => region.shape.contains([across / this.zoom, down / this.zoom])),
    );
  }

  private placeRealm({ name, centre, span }: Realm): void {
    const width = span * this.zoom;
    const size = Math.min(24, Math.floor((width * 1.25) / Math.max(6, name.length)));
    if (size < 9) return;
    const spots = [0, -1, 1, -2, 2, -3, 3].flatMap((down) =>
      [0, -1, 1].map((across): Point => [(across * width) / 8, (down * width) / 14]),
    );
    const spot = { zone: "", centre: [centre[0] * this.zoom, centre[1] * this.zoom] as Point };
    this.put(spot, "name", arrange([realmName(name, size)], 1), spots);
  }

  private placeName(site: Site): void {
    const { info, room } = site;
    const size = Math.round(clamp(8.5 + room / 13, 11, info.sea ? 13 : 15));
    const number = info.name.match(/^\S*\d\S*/)?.[0];
    const wordings = [[info.name], halves(info.name), ...(number ? [[number]] : [])];
    const widest = info.sea ? room * 1.7 : room * 3.2 + (info.city ? 56 : 14);
    const plates =
      room < (info.city ? 6 : 12) || (this.nearness < FAR && !info.sea)
        ? []
        : wordings.map((lines) => nameplate(info, lines, size));
    const fitting = plates.filter(({ width }) => width <= widest);
    if (info.city && (info.city !== "city" || room >= 6)) fitting.push(nameplate(info, [], size));
    for (const plate of fitting) {
      const cluster = arrange([plate], 1);
      if (this.put(site, "name", cluster, this.beside(site, cluster, -1))) return;
    }
  }

  private placeMarkers(site: Site): void {
    const { markers = [] } = site.scene;
    if (!markers.length || site.room < 13 || this.nearness < FAR * 1.5) return;
    const size = this.nearness > 1.3 ? 27 : 21;
    const sprites = markers.map((marker) =>
      markerSprite(
        marker,
        marker.nation
          ? mix(this.liveryOf(marker.nation).colour, lighting().ink, 0.35)
          : sign("#4b3f2e"),
        size,
      ),
    );
    for (let count = sprites.length; count > 0; count--) {
      const cluster = arrange(
        sprites.slice(0, count),
        Math.max(3, Math.floor((site.room * 2) / size)),
      );
      const spots = this.beside(site, cluster, 1);
      const lower = spots.map(([x, y]): Point => [x, y + 15]);
      if (this.put(site, "markers", cluster, [...spots, ...lower])) return;
    }
  }

  private placeShield(site: Site): void {
    const { holders: [holder = ""] = [], stacks = [] } = site.scene;
    const livery = this.liveryOf(holder);
    const plain = stacks.length > 0 && stacks.every(({ nation }) => nation === holder);
    // Within a frontier, the shields along it say enough.
    const lands = (site.info.neighbours ?? [])
      .flatMap((id) => this.sites.get(id) ?? [])
      .filter(({ info }) => !info.sea);
    const inland = lands.length > 0 && lands.every(({ scene }) => scene.holders?.[0] === holder);
    if (plain || inland || !livery.emblem || site.info.sea || site.room < 7) return;
    const cluster = arrange([shield(livery)], 1);
    const reach = Math.max(site.room * 0.8, 10);
    const ring = [2, 1, 3, 0, 4, 5, 7, 6].map((eighth): Point => {
      const angle = (eighth * Math.PI) / 4;
      return [reach * Math.cos(angle), reach * Math.sin(angle)];
    });
    const spots = [...this.beside(site, cluster, 1), ...ring];
    const {
      centre: [x, y],
      region,
    } = site;
    const own = spots.filter(([across, down]) =>
      region.shape.contains([(x + across) / this.zoom, (y + down) / this.zoom]),
    );
    this.put(site, "markers", cluster, own);
  }

  private within(box: Box): Placed[] {
    return cellsOf(box)
      .flatMap((cell) => this.cells.get(cell) ?? [])
      .filter((other) => overlaps(other.box, box) && this.placed.has(other));
  }

  /** Spots above (-1) or below (1) a zone's pieces, then on their other side. */
  private beside({ pieces, centre, room }: Site, { height }: Cluster, side: number): Point[] {
    const [x, y] = pieces ? middle(pieces.box) : centre;
    const clear = pieces ? (pieces.height + height) / 2 + GAP : 0;
    const sides = pieces ? [side * clear, -side * clear] : [0, side * 8, side * 16];
    const slide = Math.min(room / 2, 14);
    return sides.flatMap((down) =>
      [0, slide, -slide].map((across): Point => [x - centre[0] + across, y - centre[1] + down]),
    );
  }

  /** Puts a cluster at the first of some spots that is free, if one is. */
  private put(
    site: Pick<Site, "zone" | "centre">,
    role: Placed["role"],
    cluster: Cluster,
    spots: Point[],
    ignored?: Placed,
  ) {
    for (const [x, y] of spots) {
      const box = boxAround(
        [site.centre[0] + x, site.centre[1] + y],
        cluster.width,
        cluster.height,
      );
      // Counters keep further from a neighbour's than from each other, to read as one force.
      const claim = grown(box, ignored ? 5 : 1);
      if (this.within(claim).some((other) => other !== ignored)) continue;
      const placed = { ...cluster, zone: site.zone, role, box };
      for (const cell of cellsOf(claim))
        this.cells.set(cell, [...(this.cells.get(cell) ?? []), placed]);
      this.placed.add(placed);
      return placed;
    }
    return undefined;
  }
}

function cellsOf({ left, top, right, bottom }: Box): number[] {
  const cells = [];
  for (let row = Math.floor(top / CELL); row * CELL <= bottom; row++) {
    for (let column = Math.floor(left / CELL); column * CELL <= right; column++) {
      cells.push(row * 10000 + column);
    }
  }
  return cells;
}
