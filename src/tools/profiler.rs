//! Counts the units of work that each line and each routine of a cartridge takes.
//!
//! The units are the budget's own, so a profile is exact, and the same on every computer.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use crate::basic::source::FileId;
use crate::basic::vm::{ThreadId, Vm};
use crate::console::{BUDGET, Console, Frame, Reached, State};
use crate::machine::input::Input;
use crate::wording::opening;

const MOST_ROUTINES: usize = 30;
const MOST_LINES: usize = 30;
const TEXT_WIDTH: usize = 50;

#[derive(Clone, Copy, Default)]
struct Tally {
    units: u64,
    times: u64,
}

#[derive(Clone, Copy, Default)]
struct Routine {
    calls: u64,
    /// Its units with those of all that it calls, over the calls that have returned.
    whole: u64,
    /// How many of its calls are under way, and the total when the outermost began.
    under_way: u32,
    since: u64,
}

impl Routine {
    fn enter(&mut self, total: u64) {
        if self.under_way == 0 {
            self.since = total;
        }
        self.under_way += 1;
    }

    fn leave(&mut self, total: u64) {
        self.under_way -= 1;
        if self.under_way == 0 {
            self.whole += total - self.since;
        }
    }
}

pub struct Profile {
    /// By the instruction at which the program stopped before doing the work.
    tallies: Vec<Tally>,
    routines: Vec<Routine>,
    /// The routines under way in the thread that is running, and in each of the others.
    stack: Vec<usize>,
    thread: ThreadId,
    waiting: BTreeMap<ThreadId, Vec<usize>>,
    current: usize,
    total: u64,
    frames: u64,
    /// How many pictures have been finished, and the total when the last was.
    pictures: (u64, u64),
    /// The units of the picture that took most, and the frame in which it ended.
    peak: (u64, u64),
    overruns: u64,
}

impl Profile {
    /// Only a console in traced code can have one.
    pub fn of(console: &Console) -> Option<Self> {
        let code = console.is_traced().then(|| console.vm().code())?;
        Some(Self {
            tallies: vec![Tally::default(); code.sites.len()],
            routines: vec![Routine::default(); code.routines.len()],
            stack: vec![],
            thread: ThreadId::MAIN,
            waiting: BTreeMap::new(),
            current: 0,
            total: 0,
            frames: 0,
            pictures: (0, 0),
            peak: (0, 0),
            overruns: 0,
        })
    }

    /// Does just what [`Console::step`] does, and counts it.
    pub fn step(&mut self, console: &mut Console, input: &Input) -> Frame {
        if matches!(console.state(), State::Ended | State::Error) {
            return console.step(input);
        }

        console.begin_frame(input);
        loop {
            let spent = console.vm().spent();
            let reached = console.advance();
            let units = spent.abs_diff(console.vm().spent());
            self.tallies[self.current].units += units;
            self.total += units;
            if reached == Reached::EndOfFrame {
                break;
            }
            self.current = console.vm().instruction();
            self.tallies[self.current].times += u64::from(reached == Reached::Statement);
            self.follow_calls(console.vm());
        }
        self.frames += 1;
        self.overruns += u64::from(console.load() >= 1.0);
        let (pictures, before) = self.pictures;
        if self.total - before > self.peak.0 {
            self.peak = (self.total - before, self.frames);
        }
        if !console.machine().pacing.is_overrun() {
            self.pictures = (pictures + 1, self.total);
        }
        console.end_frame()
    }

    fn follow_calls(&mut self, vm: &Vm) {
        if vm.thread() != self.thread {
            self.change_thread(vm);
        }
        let height = vm.call_depth() + usize::from(self.thread == ThreadId::MAIN);
        let running = vm.code().routine_number(vm.instruction());
        // Rewinding can put another routine at the same depth.
        while self.stack.len() > height
            || (self.stack.len() == height && self.stack.last() != Some(&running))
        {
            let Some(left) = self.stack.pop() else { break };
            self.routines[left].leave(self.total);
        }
        while self.stack.len() < height {
            self.stack.push(running);
            self.routines[running].enter(self.total);
            self.routines[running].calls += 1;
        }
    }

    /// A routine is not charged for what other threads do while it waits.
    fn change_thread(&mut self, vm: &Vm) {
        let resumed = self.waiting.remove(&vm.thread()).unwrap_or_default();
        let left = std::mem::replace(&mut self.stack, resumed);
        left.iter().for_each(|&routine| self.routines[routine].leave(self.total));
        self.stack.iter().for_each(|&routine| self.routines[routine].enter(self.total));
        self.waiting.insert(std::mem::replace(&mut self.thread, vm.thread()), left);
        if self.thread == ThreadId::MAIN {
            self.waiting.retain(|&thread, _| vm.nesting(thread).is_some());
        }
    }

    /// The tables, for the console that has been stepped.
    pub fn report(&self, console: &Console) -> impl fmt::Display {
        fmt::from_fn(|f| {
            self.write_summary(f)?;
            self.write_routines(f, console)?;
            self.write_lines(f, console)
        })
    }

    fn write_summary(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { total, frames, peak: (peak, busiest), overruns, .. } = *self;
        let mean = self.pictures.1.checked_div(self.pictures.0).unwrap_or(total);
        let plural = if frames == 1 { "" } else { "s" };
        writeln!(f, "Profile: {total} units in {frames} frame{plural}")?;
        writeln!(f, "  mean {mean} a frame, {} of the budget", share(mean, BUDGET))?;
        writeln!(f, "  peak {peak} in frame {busiest}, {} of the budget", share(peak, BUDGET))?;
        writeln!(f, "  frames that ran out of budget: {overruns}")
    }

    fn write_routines(&self, f: &mut fmt::Formatter, console: &Console) -> fmt::Result {
        let code = console.vm().code();
        let mut own = vec![0; self.routines.len()];
        for (instruction, tally) in self.tallies.iter().enumerate() {
            own[code.routine_number(instruction)] += tally.units;
        }
        let mut rows: Vec<usize> = (0..own.len()).filter(|&number| own[number] > 0).collect();
        rows.sort_by_key(|&number| Reverse(own[number]));

        writeln!(f, "\n       units   share  with calls       calls  routine")?;
        for &number in rows.iter().take(MOST_ROUTINES) {
            let Routine { calls, whole, under_way, since } = self.routines[number];
            let whole = whole + if under_way > 0 { self.total - since } else { 0 };
            let (calls, name) = match number {
                0 => (String::new(), "(top level)".into()),
                _ => (calls.to_string(), opening(&code.routines[number].name, TEXT_WIDTH)),
            };
            let units = own[number];
            let [part, whole] = [units, whole].map(|units| share(units, self.total));
            writeln!(f, "{units:>12} {part:>7} {whole:>11} {calls:>11}  {name}")?;
        }
        write_rest(f, rows.iter().skip(MOST_ROUTINES).map(|&number| own[number]), self.total)
    }

    fn write_lines(&self, f: &mut fmt::Formatter, console: &Console) -> fmt::Result {
        let sources = console.sources();
        let mut statements = BTreeMap::new();
        for (site, tally) in console.vm().code().sites.iter().zip(&self.tallies) {
            let statement: &mut Tally = statements.entry(site.statement).or_default();
            statement.units += tally.units;
            statement.times += tally.times;
        }
        let mut lines = BTreeMap::<(FileId, usize), Tally>::new();
        for (span, statement) in statements.iter().filter(|(_, it)| it.units > 0) {
            let line =
                lines.entry((span.file, sources[span.file].line_of(span.start))).or_default();
            line.units += statement.units;
            line.times = line.times.max(statement.times);
        }
        let mut rows = Vec::from_iter(lines);
        rows.sort_by_key(|(_, tally)| Reverse(tally.units));

        let shown = &rows[..rows.len().min(MOST_LINES)];
        let place = |&(file, line): &(FileId, usize)| format!("{}:{line}", sources[file].name);
        let width = shown.iter().map(|(at, _)| place(at).chars().count()).max().unwrap_or(0);
        writeln!(f, "\n       units   share       times  line")?;
        for (at @ (file, line), Tally { units, times }) in shown {
            let (part, text) = (share(*units, self.total), sources[*file].line_text(*line).trim());
            writeln!(
                f,
                "{units:>12} {part:>7} {times:>11}  {:width$}  {}",
                place(at),
                opening(text, TEXT_WIDTH)
            )?;
        }
        write_rest(f, rows.iter().skip(MOST_LINES).map(|(_, tally)| tally.units), self.total)
    }
}

fn write_rest(f: &mut fmt::Formatter, rest: impl Iterator<Item = u64>, total: u64) -> fmt::Result {
    match rest.fold((0, 0), |(count, sum), units| (count + 1, sum + units)) {
        (0, _) => Ok(()),
        (count, units) => writeln!(f, "{units:>12} {:>7}  in {count} more", share(units, total)),
    }
}

fn share(part: u64, whole: u64) -> String {
    format!("{:.1}%", 100.0 * part as f64 / whole.max(1) as f64)
}
