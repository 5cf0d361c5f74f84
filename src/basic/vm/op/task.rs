//! Operations on tasks.

use std::cell::Cell;

use super::*;

operations! { Long |vm, _|
    /// The `count` words of the arguments follow `link`, which the task's id replaces. The task takes
    /// over the holds from `mark` up.
    START(link, routine, mark; count, origin) => {
        let arguments = link.onward()[1..][..count as usize].iter().map(Cell::get);
        let (routine, mark) = (routine.word() as usize, mark.word() as usize);
        link.set_int(vm.start_task(routine, arguments, mark, origin as usize)?);
        worked(vm)
    };
    /// Follows `CANCEL_SELF`.
    CANCEL(id) => {
        vm.cancel_task(id.int());
        worked(vm)
    };
    RUNNING(to, id) => to.set_int(-i64::from(vm.state.tasks.find(id.int()).is_some()));
}

operations! { Short |vm, fuel|
    CANCEL_SELF(id) => match vm.state.tasks.current() {
        Some(task) if task.id == id.int() => Flow::Exit(Exit::TaskEnded, fuel),
        _ => Flow::Next,
    };
    /// In a task this ends the turn, and in the main program it begins a round.
    YIELD() => if vm.state.tasks.is_empty() { Flow::Next } else { Flow::Exit(Exit::Yielded, fuel) };
}

operations! { Short |vm, _|
    JUMP_IN_TASK() => control::jump_if(vm.state.tasks.round.is_some());
}

operations! { Short |_, fuel|
    /// Where a task's `SUB` returns to.
    END_TASK() => Flow::Exit(Exit::TaskEnded, fuel);
}
