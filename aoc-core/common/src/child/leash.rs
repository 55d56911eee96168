//! Ends a program and its children when the leash is dropped, or when this process dies.

pub(super) use platform::Leash;

/// No signal handler could notice SIGKILL, and one for SIGHUP would defeat `nohup`. So a shell
/// stands guard. It waits on a pipe from this process, which the system closes however that ends.
#[cfg(unix)]
mod platform {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    const GUARD: &str = r#"read -r line; kill -9 "$1""#;
    /// To `kill`, this is every process in the guard's own group.
    const ITS_GROUP: u32 = 0;

    pub struct Leash {
        guard: Child,
        target: u32,
    }

    impl Leash {
        /// Starts the program in the guard's process group, which its children inherit.
        pub fn around_a_family(command: &mut Command) -> io::Result<(Child, Self)> {
            let leash = Self::on(ITS_GROUP)?;
            let program = command.process_group(leash.guard.id().cast_signed()).spawn()?;
            Ok((program, leash))
        }

        /// Only our own group may read the terminal. The program stays in it, and is guarded alone.
        pub fn at_the_keyboard(command: &mut Command) -> io::Result<(Child, Self)> {
            let mut program = command.spawn()?;
            let leash = Self::on(program.id()).inspect_err(|_| _ = program.kill())?;
            Ok((program, leash))
        }

        fn on(target: u32) -> io::Result<Self> {
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", GUARD, "guard", &target.to_string()]).env_clear().process_group(0);
            shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            Ok(Self { guard: shell.spawn()?, target })
        }
    }

    impl Drop for Leash {
        fn drop(&mut self) {
            // A lone program has ended by now, and its number may soon be another's.
            if self.target != ITS_GROUP {
                let _ = self.guard.kill();
            }
            // Waiting closes the pipe first.
            let _ = self.guard.wait();
        }
    }
}

/// Windows ends a job's processes when the last handle to it is closed, as it is when we die.
#[cfg(windows)]
mod platform {
    use std::io;
    use std::os::windows::io::AsRawHandle;
    use std::process::{Child, Command};

    use win32job::{ExtendedLimitInfo, Job};

    pub struct Leash {
        _job: Job,
    }

    impl Leash {
        /// Starts the program in a job, which its children inherit.
        pub fn around_a_family(command: &mut Command) -> io::Result<(Child, Self)> {
            let job =
                Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
            let mut program = command.spawn()?;

            // A program that has ended already cannot join, and need not.
            if let Err(cause) = job.assign_process(program.as_raw_handle() as isize)
                && program.try_wait()?.is_none()
            {
                program.kill()?;
                return Err(cause.into());
            }
            Ok((program, Self { _job: job }))
        }

        /// A job does not keep a program from the console.
        pub fn at_the_keyboard(command: &mut Command) -> io::Result<(Child, Self)> {
            Self::around_a_family(command)
        }
    }
}
