// Generated from the Rust types. To write it again: UPDATE_TYPES=1 cargo test --lib typescript

/**
 * Something that a player does.
 */
export type Action = { "do": "open" } | { "do": "start" } & Start | { "do": "restart" } | { "do": "gesture", gesture: unknown, } | { "do": "play", moves: string, } | { "do": "paste", moves: string, } | { "do": "lay", moves: string, show: Show, } | { "do": "undo" } | { "do": "redo" } | { "do": "seek", cursor: number, } | { "do": "forward" } | { "do": "back" } | { "do": "learn", position: string, known: BoundedSolution, } | { "do": "hint" } | { "do": "dress", look: unknown, };

/**
 * What became of a file of rooms.
 */
export type Added = {
/**
 * The collection that now holds them.
 */
key: string,
/**
 * A sentence for the player, if it is not simply a new collection.
 */
notice: string | null, };

export type Advice = { "status": "solved", known: BoundedSolution, } | { "status": "unsolvable" } & Loss | { "status": "gaveUp", reason: string, };

/**
 * What a job found.
 */
export type Answer = { id: number, finding: Finding, };

/**
 * The request of a call that needs none.
 */
export type Any = null;

export type ApiError = {
/**
 * `malformed`, `illegal`, `unsolvable`, `several`, `request`, `conflict` or `storage`.
 */
kind: string, message: string,
/**
 * The cells to highlight.
 */
cells: Array<number>,
/**
 * Whether the message is about the request's JSON, and so means nothing to a player.
 */
technical: boolean, };

/**
 * The way that a strip of blocks runs.
 */
export type Axis = "row" | "column";

/**
 * The least of each measure so far. They need not come from the same win.
 */
export type Best = { length: number,
/**
 * Null for a solution that was read from a file.
 */
millis: number | null, tallies: { [key in string]: number }, };

/**
 * A solution, and the least that any can cost.
 */
export type BoundedSolution = { moves: string, length: number, lowerBound: number, };

export type BroughtSnapshot = { name: string,
/**
 * The steps up to its point.
 */
length: number,
/**
 * Why it cannot be played, if it cannot.
 */
fault: string | null, };

/**
 * A kind of document.
 */
export type Bucket = "games" | "saves" | "records" | "collections" | "solutions" | "pictures" | "settings" | "drafts" | "stages" | "solves" | "bookmarks" | "trash";

/**
 * What an action did, so that a front end can show it.
 */
export type Change = { kind: ChangeKind,
/**
 * The moves made or taken back, as they were first played and in their first order.
 */
steps: any[], spoken: string, };

export type ChangeKind = "play" | "undo" | "jump" | "none";

/**
 * A swap that the player has begun.
 */
export type Choice = { from?: number, to?: number, axis?: Axis, line?: number,
/**
 * Where the tap was that picked the line.
 */
tapped?: Target, };

/**
 * The time that a round has been played for.
 */
export type ClockReading = { slot: Slot, round: number, millis: number, };

export type Coach = {
/**
 * The id of the latest job. None is used twice, even for another game.
 */
issued: number, parJob: number | null, parSearches: number, watchJob: number | null,
/**
 * Whether this position has had its search.
 */
watched: boolean, waiting: Waiting | null, hinting: boolean,
/**
 * A search's proof, and the count of moves after which it holds.
 */
refuted: [number, Loss] | null, };

/**
 * What the coach shows the player.
 */
export type Coaching = {
/**
 * Whether the plan's first move stands as a hint.
 */
hinting: boolean,
/**
 * Set if the player is to be warned that the position has no solution.
 */
stuck: Loss | null, waiting: Waiting | null, };

export type Colours = "four" | "full";

/**
 * What a front end can ask of a play.
 */
export type Command = { "do": "switch", to: Opening, } | { "do": "next" } | { "do": "previous" } | { "do": "ask", wish: Wish, terms?: Terms, } | { "do": "teach", request: Request, } | { "do": "cancel" } | { "do": "hear", answer: Answer, } | { "do": "revisit", cursor: number, known: BoundedSolution, } | { "do": "preview", from: number, to: number, instead: string | null, } | { "do": "keepImproved", moves: string, } | { "do": "takeOver" } | { "do": "refresh" } | Action;

/**
 * How to convert. The default is the original's 32×32 pixels in four colours.
 */
export type Conversion = { side?: number, colours?: Colours,
/**
 * If left out: soft for a photo, and none for pixel art.
 */
dither?: Dither | null,
/**
 * If left out: the largest square in the middle.
 */
crop?: Crop | null, };

export type ConvertRequest = { file: string,
/**
 * Without one, a file that is a picture already stays as it is.
 */
conversion?: Conversion | null, };

export type Course = { method: Method,
/**
 * All that the puzzle has.
 */
methods: Array<Method>, lessonFinished: boolean, stages: Array<Exercise>, };

export type CourseRequest = { puzzle: Kind, settings: Settings, };

/**
 * A square of the upright photo, in its pixels, from the top left.
 */
export type Crop = { x: number, y: number, side: number, };

export type CubeMend = { slip: string, remedy: string,
/**
 * In the symbols that were given.
 */
facelets: string, };

/**
 * What a thing in the trash is.
 */
export type Deleted = {
/**
 * A word or two, such as “Saved game”.
 */
kind: string, name: string,
/**
 * Whether a later version took its place.
 */
replaced: boolean, };

/**
 * A stretch of moves, and a shorter way between its ends.
 */
export type Detour = {
/**
 * How many moves came before it.
 */
from: number,
/**
 * How many were made by its end.
 */
to: number,
/**
 * The shorter way. It is empty if the stretch ends where it began.
 */
better: string,
/**
 * The first move of that way, as a hint says it.
 */
betterSpoken: string,
/**
 * What that way counts for.
 */
length: number,
/**
 * How much more the stretch counts for.
 */
cost: number, };

export type Dither = "none" | "soft" | "diffusion" | "ordered";

/** The summary and body of each bucket's documents. */
export type Documents = {
  games: [Summary, Game];
  saves: [Summary, Game];
  records: [Record, null];
  collections: [RoomsSummary, Rooms];
  solutions: [Array<OwnSolution>, null];
  pictures: [PictureFile, null];
  drafts: [null, Draft];
  stages: [StageRecord, null];
  solves: [Solve, Round];
};

/**
 * Each kind is known by its fields, as the first release wrote no tag.
 */
export type Draft = RoomDraft | PictureDraft | PositionDraft | MenuDraft;

export type DraftKind = "room" | "picture" | "position" | "menu";

/** Each call's request and reply. */
export type EngineCalls = {
  search: [Job, Answer];
  scramble: [Game, RealScramble];
  inspect: [InspectRequest, Inspection];
  swap: [SwapRequest, SwapReply];
  worksheet: [WorksheetRequest, string];
  gallery: [Any, Array<Listed>];
  photo: [PhotoRequest, PhotoCopy];
  convert: [ConvertRequest, Png];
  study: [StudyRequest, Study];
  page: [PageRequest, string];
  sight: [SightRequest, Sight | null];
  scan: [[[MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker], [MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker], [MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker], [MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker], [MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker], [MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker]], ScanReply];
  mendCube: [string, Array<CubeMend>];
  reach: [ReachRequest, Array<number>];
  sketch: [string, RoomSketch];
  judgeSketch: [string, Verdict];
  solveSketch: [string, Verdict];
  writeRoom: [KeepRoom, string];
  catalogue: [Any, Array<PuzzleListing>];
};

/**
 * A stage, or one case of a stage.
 */
export type Exercise = { name: string, about: string,
/**
 * Deals a position to practise it on.
 */
recipe: Recipe,
/**
 * Whether it needed no help the last time.
 */
alone: boolean,
/**
 * The player's progress in a few words. Empty if it has never been finished.
 */
progress: string, cases: Array<Exercise>, };

/**
 * The corners of a face, clockwise from its top left.
 */
export type FaceGrid = [PhotoPoint, PhotoPoint, PhotoPoint, PhotoPoint];

/**
 * A read, and the database's answer to it.
 */
export type Fetched = { read: Read, listings: Array<Listing<string>>, body: string | null, };

export type Finding = { "advice": Advice } | { "rescue": Rescue } | { "review": Review } | { "improvement": Improvement };

/**
 * All that the page draws of a game.
 */
export type Frame = { puzzle: Kind, view: any,
/**
 * The position now, in the notation.
 */
position: string,
/**
 * The same, for the clipboard.
 */
copied: string,
/**
 * The fields that the look needs to go with that position, and not with the start.
 */
appearance: Record<string, unknown>,
/**
 * The position at the start.
 */
start: string,
/**
 * The moves made, without those undone.
 */
moves: string,
/**
 * What they count for.
 */
length: number,
/**
 * Other counts, such as pushes.
 */
tallies: { [key in string]: number },
/**
 * Whether the position is solved. A fresh cube is, and has not been won.
 */
solved: boolean,
/**
 * Whether the player has solved it.
 */
won: boolean,
/**
 * Whether it started solved, and going on to the next game counts as a win.
 */
wonByDefault: boolean, assisted: boolean, canUndo: boolean, canRedo: boolean, canRestart: boolean,
/**
 * How many moves lie ahead of the cursor, to be redone or played back.
 */
ahead: number, playback: Transcript | null,
/**
 * Time played in this round.
 */
millis: number, title: string,
/**
 * Empty where `title` only names a kind of game.
 */
ownTitle: string,
/**
 * What the start was dealt from.
 */
recipe: Recipe | null,
/**
 * What the view keeps with the game, such as its picture. May be null.
 */
look: any,
/**
 * The best solution known from the start.
 */
par: BoundedSolution | null,
/**
 * The best solution known from the position.
 */
plan: BoundedSolution | null,
/**
 * The plan's first move.
 */
hint: Step | null,
/**
 * The first move ahead of the cursor.
 */
upcoming: Step | null,
/**
 * Set where it takes no search to prove that there is no solution.
 */
lost: Loss | null, change: Change, };

/**
 * A game: the rounds that undo and redo pass through, and the place reached.
 *
 * The front ends keep one start and its restarts in a game. The first release, and the routes that
 * it offered, also add rounds with other starts; [`Game::split`] takes such a game apart.
 */
export type Game = {
/**
 * The format's version, which also marks a file as ours.
 */
unscramble: number, puzzle: Kind, rounds: Array<Round>,
/**
 * The round being played.
 */
round: number,
/**
 * The same in a game, its saves and all copies of either.
 */
lineage?: string | null,
/**
 * Whether the plan's first move stands as a hint.
 */
hinting?: boolean,
/**
 * Set once Learn has been opened.
 */
learning?: Learning | null, playback?: Playback | null, };

export type Guidance = {
/**
 * Whether this is a first lesson.
 */
lesson: boolean,
/**
 * The names of the method's stages on this board, or of the lesson's pages.
 */
stages: Array<string>,
/**
 * The index of the present one. At the end, it is past the last.
 */
stage: number, title: string,
/**
 * What the stage's end looks like, in the symbols of `Learnable::sketch`.
 */
sketch: string | null,
/**
 * What there is to say of the last move.
 */
remark: [Tone, string] | null, help: Help,
/**
 * What the stage does, or after a press of help what to aim for.
 */
words: string,
/**
 * How to hold the Cube, where it is not yet held so.
 */
hold: string | null,
/**
 * After the second press: how to see the case, and which sequence fits.
 */
how: string | null,
/**
 * After the third: the step's moves.
 */
moves: Array<string>,
/**
 * How many of those are made.
 */
made: number,
/**
 * The one to make now.
 */
next: Step | null,
/**
 * The places of the pieces in question. If there are none, and no destinations, nothing dims.
 */
pieces: Array<number>, destinations: Array<number>,
/**
 * Whether the words name sliding tiles by numbers that their look does not show.
 */
numbered: boolean,
/**
 * The way on, and one beside it.
 */
main: Offer | null, aside: Offer | null, };

/**
 * How much of a step has been given away.
 */
export type Help = "none" | "aim" | "how" | "moves";

/**
 * What the home page shows.
 */
export type Home = {
/**
 * The date of the daily puzzles.
 */
today: string,
/**
 * The milliseconds until the next date begins.
 */
todayLasts: number,
/**
 * The puzzles whose daily has been won.
 */
dailiesWon: Array<Kind>,
/**
 * Every game that there is play to carry on in, the latest first.
 */
unfinished: Array<Listing<Summary>>,
/**
 * The puzzle that was played last.
 */
latest: Kind | null, };

/**
 * What a file of ours turned out to be.
 */
export type Imported = {
/**
 * A sentence for the player.
 */
notice: string,
/**
 * For a saved game: its puzzle, and the id of the game that carries on from it.
 */
game: [Kind, string] | null, };

export type Improvement = { was: Best, now: Best,
/**
 * Whether it beats the player's solution.
 */
better: boolean,
/**
 * Whether no solution has less of what was counted.
 */
optimal: boolean, known: BoundedSolution,
/**
 * In the order of the moves.
 */
savings: Array<Saving>, };

export type InspectRequest = { puzzle: Kind, position: string, };

/**
 * A position that is well formed.
 */
export type Inspection = {
/**
 * In the notation.
 */
position: string, view: any, solved: boolean,
/**
 * Set if it is unsolvable.
 */
problem: ApiError | null, };

/**
 * A search, and the number by which the coach knows it.
 */
export type Job = { id: number,
/**
 * The milliseconds to wait before it begins. It may be called off meanwhile.
 */
delay: number, task: Task, };

export type KeepDraft = {
/**
 * As the last such call gave it. Null for a new draft.
 */
slot: Slot | null, draft: Draft, };

export type KeepPicture = { picture: TitledPicture,
/**
 * The PNG file that this is an edit of. No other is replaced.
 */
opened: string | null, };

export type KeepRoom = { room: OwnRoom,
/**
 * What the solver has found for it.
 */
solution: string | null,
/**
 * The room that it is an edit of. No other is replaced.
 */
opened: OwnRoom | null, };

export type KeptDraft = { slot: Slot, updated: number, draft: Draft, };

export type KeptPicture = {
/**
 * The title that it got.
 */
title: string,
/**
 * The key in the trash of the picture that it replaced.
 */
replaced: string | null, };

/**
 * A puzzle that is chosen at run time.
 */
export type Kind = "warp" | "slide" | "cube" | "crates" | "lock";

/**
 * What a game remembers of Learn.
 */
export type Learning = { open: boolean,
/**
 * Whether the game is its puzzle's first lesson.
 */
lesson: boolean,
/**
 * The id of the game that the player left for the lesson.
 */
before: string | null, method: Method,
/**
 * The index of the round that the fields below are about.
 */
round: number,
/**
 * The cursor at which each step so far began, with its help. The last one stands.
 */
steps: Array<[number, Help]>,
/**
 * Where a method explains a solution: that solution, from where the standing step began.
 */
solution: string | null,
/**
 * The keys of the stages that have had help.
 */
helped: Array<string>,
/**
 * The keys of those that have been finished. Each counts once in a round.
 */
finished: Array<string>,
/**
 * What there is to say of the last move.
 */
remark: string | null, };

/**
 * Why a piece needs a mark of its home.
 */
export type Likeness = "identical" | "similar" | "gap" | "tiny";

export type ListRequest = {
/**
 * Null for the collection in play.
 */
key: string | null, game: Game, };

export type Listed = { name: string, title: string, png: string, };

/**
 * A solve in its list, with the averages that end in it.
 */
export type ListedSolve = { key: string, solve: Solve, time: Time, ao5: Time | null, ao12: Time | null, };

/**
 * A document without its body.
 */
export type Listing<S> = { key: string,
/**
 * Counts the writes, from 1.
 */
revision: number,
/**
 * Milliseconds since 1970.
 */
updated: number, summary: S, };

/**
 * The proof that a position has no solution.
 */
export type Loss = { reason: string,
/**
 * The cells at fault.
 */
cells: Array<number>, };

export type MeasuredSticker = { rgb: [number, number, number],
/**
 * How far its pixels typically stray from that, in each channel.
 */
spread: number, };

/**
 * A menu of puzzles to send.
 */
export type MenuDraft = { title: string,
/**
 * The photos that were added to it.
 */
pictures: Array<TitledPicture>,
/**
 * The names of the sets of pictures that it holds too, once the player has chosen any.
 */
sets: Array<string> | null,
/**
 * The keys of the pictures, added or of a set, that the player has taken out.
 */
removed: Array<string>, };

/**
 * A way of solving that people use, for [`Puzzle::solve_by`].
 */
export type Method = "beginner" | "cfop";

/**
 * A move that the bounds prove to be worse than another.
 */
export type Mistake = {
/**
 * How many moves came before it.
 */
cursor: number, played: string, better: string,
/**
 * The better move, as a hint says it.
 */
betterSpoken: string,
/**
 * The least that it added to the solution; `None` if it left none.
 */
cost: number | null,
/**
 * The position before it, and a solution that begins with the better move.
 */
position: string, known: BoundedSolution, };

export type NamedFile = { name: string,
/**
 * In Base64.
 */
file: string, };

export type NamedSave = { key: string, name: string, updated: number, summary: Summary, };

export type ObeyRequest = {
/**
 * As the last reply gave it.
 */
play: PlayState, command: Command,
/**
 * Time played since that reply.
 */
millis: number, settings: Settings, };

/**
 * A button.
 */
export type Offer = { label: string, request: Request, };

export type OpenRequest = { puzzle: Kind, opening: Opening, settings: Settings, };

export type Opening = { "by": "latest" } | { "by": "link",
/**
 * The id of an autosave.
 */
game: string | null, start: Start | null,
/**
 * A date.
 */
daily: string | null, } | { "by": "game", id: string, } | { "by": "save", key: string, } | { "by": "daily", date: string, } | { "by": "given" } & Start | { "by": "new" } & Start | { "by": "room", position: string | null, collection: string, index: number, } | { "by": "collection", key: string, } | { "by": "learn" } | { "by": "lesson" } | { "by": "watch", room: Opening, moves: string, } | { "by": "solve", key: string, } | { "by": "snapshot", index: number, };

/**
 * How a player brought a position.
 */
export type Origin = "painted" | "pasted" | "replayed";

/**
 * One of the player's rooms. It is known by these and not by its index, which another tab may shift.
 */
export type OwnRoom = { position: string, title: string, };

/**
 * One of the player's solutions of a room.
 */
export type OwnSolution = {
/**
 * LURD.
 */
moves: string, assisted: boolean,
/**
 * Whether the solver has shortened it, which is help too.
 */
improved?: boolean, };

export type PageRequest = { title: string, pictures: Array<TitledPicture>, };

/**
 * A part of a choice.
 */
export type Part = "from" | "to" | "axis" | "line";

export type Penalty = "" | "+2" | "DNF";

export type PhotoCopy = { png: string,
/**
 * The width and height of the whole photo, upright.
 */
original: [number, number],
/**
 * The side and colours to offer first. A file that is a picture already has its own.
 */
usual: [number, Colours], };

/**
 * A place or a step in a photo: to the right, and down.
 */
export type PhotoPoint = [number, number];

export type PhotoRequest = { file: string,
/**
 * The part to copy. If left out: all of it.
 */
crop?: Crop | null, };

export type PictureDraft = {
/**
 * What undo and redo pass through.
 */
states: Array<Sketch>,
/**
 * The index of the present state.
 */
at: number,
/**
 * The title to save under.
 */
slot: string,
/**
 * The PNG file that the states before the first of `begun` are edits of. Saving may replace it.
 */
origin: string | null,
/**
 * The indices of the states at which another picture was begun, such as by Delete all.
 */
begun: Array<number>, };

export type PictureFile = {
/**
 * In Base64.
 */
png: string, };

/**
 * Where a room is. It is the game's look.
 */
export type Place = { collection: string, index: number, };

export type PlayReply = { play: PlayState, frame: Frame, coaching: Coaching, timing: Timing,
/**
 * Whether the frame is of a preview, and not of the game.
 */
previewing: boolean,
/**
 * Set while Learn is open.
 */
guidance: Guidance | null,
/**
 * Words that offer the first lesson.
 */
invitation: string | null,
/**
 * Set if the game is won.
 */
standing: Standing | null,
/**
 * Searches to begin.
 */
jobs: Array<Job>,
/**
 * The ids of the searches that are still wanted.
 */
running: Array<number>,
/**
 * A sentence for the player.
 */
notice: string | null,
/**
 * Whether a hint was just given.
 */
hinted: boolean,
/**
 * Whether moves were just queued, to be played back.
 */
queued: boolean, review: Review | null, improvement: Improvement | null, };

/**
 * A play as plain data, for a front end that cannot hold one between calls.
 */
export type PlayState = { game: Game, slot: Slot, coach: Coach, record: Record | null, newcomer: boolean, preview: Game | null, };

/**
 * An open playback. It runs to the round's last move.
 */
export type Playback = { show: Show,
/**
 * The cursor before its first move.
 */
from: number,
/**
 * Each with the count of the playback's moves that come before it.
 */
comments?: Array<[number, string]>, };

export type Png = { png: string, };

/**
 * The bounds on the moves left at one place in a round.
 */
export type Point = {
/**
 * `None` where no solution is known.
 */
most: number | null, least: number,
/**
 * Whether it is proven that there is no solution.
 */
lost: boolean, };

/**
 * What a painter holds.
 */
export type PositionDraft = { puzzle: Kind,
/**
 * The cells in a row of each grid.
 */
columns: number,
/**
 * What each cell holds, in the painter's own terms.
 */
values: any[], };

/**
 * A named kind of game, from [`Puzzle::PRESETS`].
 *
 * ```
 * use unscramble::{Puzzle, lock::Lock};
 *
 * for preset in Lock::PRESETS {
 *     let lock = Lock::generate(&preset.recipe("monday"))?;
 *     println!("{}: {}", preset.label(), lock.size());
 * }
 * # Ok::<(), unscramble::Malformed>(())
 * ```
 */
export type Preset = {
/**
 * The name in commands and links.
 */
name: string,
/**
 * The name that players see.
 */
label: string,
/**
 * A few words on what to expect.
 */
about: string, size: Size | null, scramble: number | null, with: Array<[string, string]>, };

/** Each call's request and reply. */
export type ProfileCalls = {
  open: [OpenRequest, PlayReply];
  obey: [ObeyRequest, PlayReply];
  keepClock: [ClockReading, null];
  home: [number, Home];
  thumbnail: [string, string | null];
  results: [Any, Array<Record>];
  presetResults: [Kind, Array<Record | null>];
  course: [CourseRequest, Course];
  settings: [Any, Settings];
  setSetting: [SetSetting, null];
  times: [TimesRequest, Times];
  timesBeside: [Game, Times];
  enterRealSolve: [RealSolve, Times];
  setPenalty: [SetPenalty, null];
  exportTimes: [TimesRequest, string];
  saves: [Kind, Array<NamedSave>];
  saveAs: [SaveAs, NamedSave];
  savedGame: [string, Game];
  backup: [Any, string];
  import: [NamedFile, Imported];
  remove: [Removal, string | null];
  trash: [Any, Array<Listing<Deleted>>];
  revert: [string, null];
  recover: [string, null];
  drafts: [DraftKind, Array<KeptDraft>];
  keepDraft: [KeepDraft, Slot];
  finishDraft: [Slot, null];
  pictures: [Any, Array<TitledPicture>];
  keepPicture: [KeepPicture, KeptPicture];
  renamePicture: [Renaming, null];
  removePicture: [string, string | null];
  roomList: [ListRequest, RoomList];
  roomInPlay: [Game, [Room, string, string]];
  snapshots: [Game, Snapshots];
  addRooms: [NamedFile, Added];
  exportRooms: [string, string];
  ownRoom: [OwnRoom, [OwnRoom, Place] | null];
  keepRoom: [KeepRoom, [OwnRoom, Place]];
  removeRoom: [OwnRoom, string | null];
};

/**
 * How far a game has come.
 */
export type Progress = {
/**
 * The index of the round being played.
 */
round: number,
/**
 * Whether the player has made anything of it: a move, a request for help, or its start.
 */
touched: boolean,
/**
 * Whether there is play to carry on.
 */
unfinished: boolean,
/**
 * The key by which its start finds it, if the start has a name.
 */
bookmark: string | null,
/**
 * What it shares with its saves and copies.
 */
lineage?: string | null,
/**
 * Whether Learn is open in it, and it is no first lesson.
 */
learning?: boolean, };

export type PuzzleListing = { name: Kind, title: string,
/**
 * One sentence on what to do.
 */
blurb: string,
/**
 * What its moves are called, in the plural.
 */
unit: string, presets: Array<Preset>, first: string, daily: string, };

/**
 * A request for a solution of one position.
 */
export type Question = { puzzle: Kind, position: string,
/**
 * The best that the game knows so far.
 */
known: BoundedSolution | null, millis: number,
/**
 * Whether any solution will do.
 */
first: boolean,
/**
 * Whether to look for few pushes. The answer's lower bound then counts those.
 */
pushes: boolean, };

export type ReachRequest = { position: string,
/**
 * The crate's square.
 */
from: number, };

/**
 * A question to the database.
 */
export type Read = { "of": "bucket", bucket: Bucket, limit: number | null, } | { "of": "listing", bucket: Bucket, key: string, } | { "of": "body", bucket: Bucket, key: string, };

/**
 * What it takes to time a real cube.
 */
export type RealScramble = {
/**
 * The face turns that make the position from a solved cube.
 */
moves: string,
/**
 * The milliseconds of inspection that are allowed.
 */
inspection: number | null, };

/**
 * A solve of a real cube, from the position that a game is in.
 */
export type RealSolve = { game: Game, scramble: string, millis: number,
/**
 * The milliseconds of inspection.
 */
inspected: number, };

/**
 * Says which position [`Puzzle::generate`](super::Puzzle::generate) is to make.
 *
 * With only a seed, that is a uniformly random solvable position of the original size, or for
 * Crates a medium room. The other settings override those of the preset.
 *
 * ```
 * use unscramble::{Puzzle, Recipe, lock::Lock};
 *
 * let recipe = Recipe::seeded("monday").size(6, 8).scramble(5);
 * assert_eq!(Lock::generate(&recipe)?, Lock::generate(&recipe)?);
 * # Ok::<(), unscramble::Malformed>(())
 * ```
 */
export type Recipe = { seed?: string, index?: number, preset?: string | null, size?: Size | null, scramble?: Scramble | null, with?: { [key in string]: string }, };

/**
 * The results of one category. Wins that had the engine's help do not compete with the others.
 */
export type Record = { puzzle: Kind, title: string,
/**
 * Whether `title` only names a kind of game, which other records may share.
 */
untitled?: boolean, wins: number, unaided: Best | null, assisted: Best | null, };

export type Removal = { bucket: Bucket, key: string, };

export type Renaming = { from: string, to: string, };

export type Request = "open" | "close" | "help" | "move" | "hold" | "back" | "resume" | "lesson" | "leave" | "again";

/**
 * The last place in a round that is not proven lost, or else the start.
 */
export type Rescue = { cursor: number,
/**
 * What is known of that place.
 */
advice: Advice, };

export type Review = {
/**
 * One for the start, and one after each move.
 */
points: Array<Point>,
/**
 * The costliest first.
 */
mistakes: Array<Mistake>,
/**
 * The costliest first. None overlaps another.
 */
detours: Array<Detour>,
/**
 * The phases that were finished, for a puzzle that has them.
 */
splits: Array<Split>,
/**
 * The least that the moves made are proven to have wasted in all.
 */
waste: number,
/**
 * Whether moves were made, and are proven to be the start of a shortest solution.
 */
shortest: boolean,
/**
 * Whether it tells the player of a move that they did not make, which counts as help.
 */
helps: boolean, };

/**
 * The colours of the board around a picture.
 */
export type Roles = {
/**
 * Shows in the gap, and behind the move count.
 */
background: [number, number, number], border: [number, number, number], count: [number, number, number], };

/**
 * A room has either a position and a category of records, or a fault.
 */
export type Room = { title: string | null, author: string | null, position: string | null, category: string | null, fault: string | null, solutions: Array<StoredSolution>,
/**
 * The fewest steps, for a room that comes with the program.
 */
par: number | null, };

/**
 * A room, with what the player has done in it.
 */
export type RoomCard = {
/**
 * Its solutions include the player's own.
 */
room: Room,
/**
 * Its title, less any part that only repeats its number.
 */
name: string,
/**
 * The best win. One without help comes first.
 */
best: Best | null,
/**
 * Whether that had help.
 */
assisted: boolean,
/**
 * Whether it was won in its par, without help.
 */
star: boolean,
/**
 * The steps made in a game of it that was left unfinished.
 */
begun: number | null, };

export type RoomDraft = {
/**
 * Rows of XSB, sound or not.
 */
text: string, title: string,
/**
 * The room that it is an edit of.
 */
opened: OwnRoom | null, };

/**
 * A collection, as the player chooses a room from it.
 */
export type RoomList = { key: string, title: string, author: string | null,
/**
 * Whether it is one that the player can remove, and whether they made its rooms.
 */
removable: boolean, own: boolean, cards: Array<RoomCard>,
/**
 * The index of the room in play.
 */
current: number | null,
/**
 * The key, title and count of rooms of every collection.
 */
collections: Array<[string, string, number]>, };

/**
 * Symbols on a rectangle, which need not be a room.
 */
export type RoomSketch = { columns: number,
/**
 * Row by row, each one of `# - . $ * @ +`.
 */
symbols: string, };

/**
 * A collection.
 */
export type Rooms = { key?: string, title: string | null, author: string | null, rooms: Array<Room>,
/**
 * The collection as a `.sok` file.
 */
text: string, };

export type RoomsSummary = { title: string,
/**
 * How many there are.
 */
rooms: number, };

/**
 * One attempt at one start.
 */
export type Round = { start: string,
/**
 * The moves that made the start from a solved position, if known.
 */
scramble: string, title: string, recipe: Recipe | null,
/**
 * How the player brought the start, if they did.
 */
origin: Origin | null,
/**
 * What the view keeps with the round, such as its picture. A restart without one has the look
 * of the round before it: read it through [`Game::look`].
 */
look: unknown,
/**
 * Every move, also those undone.
 */
moves: string,
/**
 * How many of the moves are made.
 */
cursor: number,
/**
 * Stretches of moves, from and up to, that one gesture made and that undo takes as one.
 */
runs: Array<[number, number]>,
/**
 * The cursor at the time when the next round began.
 */
leftAt: number | null,
/**
 * The best solution known from the start.
 */
par: BoundedSolution | null,
/**
 * The best solution known from the cursor.
 */
plan: BoundedSolution | null, millis: number,
/**
 * The milliseconds of inspection that have passed.
 */
inspected?: number,
/**
 * The clock at each move, for a puzzle whose solves have phases.
 */
times?: Array<number>,
/**
 * Whether the engine has shown or made a move for the player.
 */
assisted: boolean,
/**
 * The moves of a win that was made before any help came.
 */
unaidedWin: string | null,
/**
 * The index from which the moves were queued to be watched, and not made by the player.
 */
queuedFrom: number | null,
/**
 * The shortest win of this round that the records have been given.
 */
recorded: number | null,
/**
 * Whether this is the round before it, begun again.
 */
restarted: boolean, };

export type SaveAs = { name: string, game: Game,
/**
 * Time played that the game has not been told of.
 */
millis: number, };

/**
 * A stretch of the player's moves, and a better way between its ends.
 */
export type Saving = { from: number, to: number, was: Best,
/**
 * Empty if the stretch ends where it began.
 */
moves: string, now: Best,
/**
 * Whether it lies within another saving, as a smaller lesson than that.
 */
within: boolean, };

export type ScanReply = {
/**
 * From the likeliest. There is at least one.
 */
cubes: Array<ScannedCube>,
/**
 * The stickers in doubt, counted photo by photo.
 */
doubts: Array<number>,
/**
 * Two photos that seem to show the same face.
 */
twins: [number, number] | null, };

/**
 * It is held with white on top.
 */
export type ScannedCube = {
/**
 * The colour of each facelet, from 0 to 5.
 */
stickers: Array<number>,
/**
 * The facelets in doubt.
 */
doubts: Array<number>,
/**
 * Whether its centres lie as on the usual cube, or as on that cube in a mirror.
 */
usual: boolean, mirrored: boolean, };

/**
 * The moves that lead from a solved position to the start.
 */
export type Scramble = number | string;

export type SetPenalty = { key: string, penalty: Penalty, };

export type SetSetting = { name: string, value: unknown, };

/**
 * The settings that the player has changed, by name.
 */
export type Settings = Record<string, any>;

/**
 * What a playback shows.
 */
export type Show = "replay" | "solution" | "unscramble" | "improved" | "own" | "alternative";

export type Sight = { face: Sighting,
/**
 * Whether it is clear, and has stayed put since the last frame.
 */
steady: boolean,
/**
 * Which of the taken faces it looks like.
 */
repeats: number | null, };

export type SightRequest = { file: string,
/**
 * Where the player says that the face is.
 */
grid?: FaceGrid | null,
/**
 * What a camera's last frame showed.
 */
before?: Sighting | null,
/**
 * The faces that are taken already.
 */
taken?: Array<[MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker]> | null, };

export type Sighting = {
/**
 * In parts of the photo's width and height.
 */
grid: FaceGrid, stickers: [MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker, MeasuredSticker],
/**
 * Whether the grid is beyond reasonable doubt.
 */
clear: boolean, };

/**
 * Rows and columns.
 */
export type Size = {
/**
 * How many there are from top to bottom.
 */
rows: number,
/**
 * How many there are from left to right.
 */
columns: number, };

export type Sketch = { palette: [[number, number, number], [number, number, number], [number, number, number], [number, number, number]],
/**
 * A digit from 0 to 3 for each pixel of a square, row by row.
 */
pixels: string, };

/**
 * Where a game or a draft is kept, and the revision that its writer last saw there.
 */
export type Slot = { id: string, revision: number, };

export type Snapshots = {
/**
 * Newest first.
 */
own: Array<NamedSave>, brought: Array<BroughtSnapshot>, };

export type Solve = { puzzle: Kind,
/**
 * The key of the list that it is in.
 */
list: string, title: string,
/**
 * Milliseconds since 1970.
 */
date: number, millis: number,
/**
 * Null for a solve of a real cube.
 */
length: number | null, assisted: boolean, penalty: Penalty, };

export type Source = { "png": string } | { "sketch": Sketch };

export type Split = { name: string,
/**
 * How many moves came before it, and how many were made by its end.
 */
from: number, to: number, length: number,
/**
 * Null if the moves were not made against the clock.
 */
millis: number | null, taught: string, taughtLength: number, };

export type StageRecord = {
/**
 * How often it was finished.
 */
finished: number,
/**
 * How often with no help.
 */
alone: number, lastAlone: boolean, };

/**
 * What there is to say of a win.
 */
export type Standing = { "is": "watched" } | { "is": "assisted" } | { "is": "shortest" } | { "is": "first" } | { "is": "best" } | { "is": "behind", best: number, } | { "is": "past" };

/**
 * How a game begins: from a position's text or, without one, from a recipe.
 */
export type Start = { recipe?: Recipe | null, position?: string | null, title?: string | null, origin?: Origin | null,
/**
 * Whether the game opens with Learn.
 */
learn?: boolean,
/**
 * Small JSON for the view. It travels in links, so a view must not trust it.
 */
look?: any, };

/**
 * A move that could come next.
 */
export type Step = { step: any, spoken: string, };

/**
 * Moves as a file gives them.
 */
export type StoredSolution = {
/**
 * Its heading, such as “Solution (best pushes)”.
 */
label: string,
/**
 * LURD.
 */
steps: string, };

/**
 * A picture in each of its forms, and how it would play.
 */
export type Study = { png: string, side: number, sketch: Sketch | null, roles: Roles, likenesses: Array<Likeness | null>, };

export type StudyRequest = { picture: Source, board: Size, };

/**
 * What is known of a stored game without opening it.
 */
export type Summary = { puzzle: Kind, title: string, length: number, millis: number, won: boolean,
/**
 * Absent where the first release wrote the game, or it has several starts.
 */
progress?: Progress | null, };

/**
 * The move that swaps one row or column between two squares. It prints as `25r3`.
 */
export type Swap = {
/**
 * Counted from 0, the lower first.
 */
squares: [number, number], axis: Axis,
/**
 * Which row or column, counted from 0.
 */
line: number, };

/**
 * Something that a player does towards a swap.
 */
export type SwapInput = { "key": string } | "enter" | "backspace" | "escape" | { "tap": Target } | { "tapColumn": Target } | { "grab": { square: number, axis: Axis, line: number, } } | { "drop": number } | "miss";

/**
 * What an input came to.
 */
export type SwapOutcome = { "is": "unused" } | { "is": "taken" } | { "is": "refused", advice: string, } | { "is": "complete", swap: Swap, };

export type SwapReply = { choice: Choice, next: Part, outcome: SwapOutcome, };

export type SwapRequest = {
/**
 * Brain Warp's board.
 */
position: string, choice: Choice, input: SwapInput, };

/**
 * A square's block, or with no row or no column, the number beside a line. All count from 0.
 */
export type Target = { square: number, row: number | null, column: number | null, };

export type Task = { "advise": Question } | { "rescue": { game: Game,
/**
 * A count of moves after which the round is proven lost.
 */
lost: number, } } | { "review": Game } | { "improve": [Game, Terms] };

/**
 * What a player may say of the search for a solution, or for a better one.
 */
export type Terms = {
/**
 * Whether few pushes matter more than few steps.
 */
pushes: boolean,
/**
 * How long it may take, if longer than a moment.
 */
seconds: number, };

/**
 * A result, to show and to plot.
 */
export type Time = { text: string,
/**
 * Null for a DNF.
 */
hundredths: number | null, };

/**
 * One list of a puzzle's solves.
 */
export type Times = { key: string, title: string,
/**
 * The key and title of each of the puzzle's lists, the latest first.
 */
lists: Array<[string, string]>,
/**
 * The oldest first.
 */
solves: Array<ListedSolve>,
/**
 * A name, the latest figure and the best one. They leave out solves with help.
 */
figures: Array<[string, Time | null, Time | null]>, };

export type TimesRequest = { puzzle: Kind, list: string, };

export type Timing = {
/**
 * Whether time counts for nothing just now.
 */
held: boolean,
/**
 * The milliseconds that pass before the clock starts.
 */
inspection: number, };

export type TitledPicture = { title: string,
/**
 * In Base64.
 */
png: string, };

export type Tone = "good" | "warning";

/**
 * A playback as a front end lists it.
 */
export type Transcript = { made: number, total: number, ended: boolean,
/**
 * All the moves or, of very many, those around the next one.
 */
moves: Array<string>,
/**
 * How many come before those.
 */
earlier: number, show: Show,
/**
 * The cursor before its first move.
 */
from: number,
/**
 * Each with the count of the playback's moves that come before it.
 */
comments?: Array<[number, string]>, };

/**
 * What is known of a sketch.
 */
export type Verdict = {
/**
 * A clause for the player.
 */
words: string,
/**
 * The room in the notation, if it is fit to play.
 */
position: string | null,
/**
 * The squares at fault, counted in the sketch.
 */
squares: Array<number>,
/**
 * A solution, if a search has found one.
 */
solution: string | null, };

/**
 * A wish whose search is under way.
 */
export type Waiting = { wish: Wish,
/**
 * Whether the quick search has failed, so that any solution will do.
 */
long: boolean, terms: Terms, job: number, };

/**
 * What a player can ask the coach for.
 */
export type Wish = "hint" | "solution" | "rescue" | "review" | "learn" | "improve";

/**
 * For one position, or else for so many of a recipe.
 */
export type WorksheetRequest = { puzzle: Kind, position?: string | null, title?: string | null, recipe?: Recipe | null, count?: number | null,
/**
 * Whether to add the key.
 */
answers: boolean, };

/**
 * A document to write, with its summary and body as JSON text. Without one, the key is deleted.
 */
export type Write = { bucket: Bucket, key: string, document: [Listing<string>, string] | null, };
