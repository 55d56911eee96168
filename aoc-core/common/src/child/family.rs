//! A process with all its descendants, such as a wrapper script and the program that it starts.

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// The memory that they take together.
pub(super) fn mebibytes(ancestor: u32) -> u64 {
    let system = all_processes();
    let bytes: u64 = members(&system, ancestor).into_iter().map(Process::memory).sum();
    bytes >> 20
}

/// This also reaches those that have slipped the leash, as the `timeout` command does.
pub(super) fn kill(ancestor: u32) {
    for member in members(&all_processes(), ancestor) {
        member.kill();
    }
}

fn all_processes() -> System {
    let mut system = System::new();
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::All, false, wanted);
    system
}

fn members(system: &System, ancestor: u32) -> Vec<&Process> {
    let mut members: Vec<&Process> = system.process(Pid::from_u32(ancestor)).into_iter().collect();
    let mut visited = 0;

    while let Some(&parent) = members.get(visited) {
        visited += 1;
        for process in system.processes().values() {
            // Windows goes on naming a parent that is gone, whose number a newer process may have.
            let is_its_child = process.parent() == Some(parent.pid())
                && process.start_time() >= parent.start_time();
            if is_its_child && members.iter().all(|known| known.pid() != process.pid()) {
                members.push(process);
            }
        }
    }
    members
}
