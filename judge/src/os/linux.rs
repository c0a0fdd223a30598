//! Measuring and restraining a process on Linux.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::mem::offset_of;
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;

use super::family::{self, at_most, check};
pub use super::linux_containment::containment;
use super::{Allowance, ResourceUse, linux_containment};

/// What a compiler may allocate: far more than any real submission needs.
const MAX_COMPILER_BYTES: libc::rlim_t = 6 << 30;

/// glibc grows a thread's heap with a system call per page, and large answers are many small strings.
/// The padding is also what a heap keeps once it is freed, and every start of a worker pays for that.
pub fn prepare_heap() {
    #[cfg(target_env = "gnu")]
    // SAFETY: these calls only change when the allocator asks the system for memory.
    unsafe {
        libc::mallopt(libc::M_TOP_PAD, 4 << 20);
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
    }
}

/// The lines that name the first processor's model. Others, such as its clock rate, keep changing.
pub fn processor() -> Option<String> {
    let lines = BufReader::new(File::open("/proc/cpuinfo").ok()?).lines().map_while(Result::ok);
    let names_model =
        |line: &String| ["model", "cpu family", "CPU part"].iter().any(|key| line.starts_with(key));
    Some(lines.take_while(|line| !line.is_empty()).filter(names_model).collect())
}

pub fn usage(child: &Child) -> Option<ResourceUse> {
    let (mut clock, mut time) = (0, libc::timespec { tv_sec: 0, tv_nsec: 0 });
    // SAFETY: each call writes only to the variable that it is given.
    let is_read = unsafe {
        libc::clock_getcpuclockid(child.id() as libc::pid_t, &mut clock) == 0
            && libc::clock_gettime(clock, &mut time) == 0
    };
    let folder = Path::new("/proc").join(child.id().to_string());
    let pages: u64 =
        fs::read_to_string(folder.join("statm")).ok()?.split(' ').nth(1)?.parse().ok()?;
    // SAFETY: the call touches no memory.
    let page_kb = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as u64 / 1024;
    let is_busy = fs::read_dir(folder.join("task")).ok()?.flatten().any(|thread| {
        // The state follows the thread's name, which is in parentheses and may hold any byte.
        let stat = fs::read(thread.path().join("stat")).unwrap_or_default();
        matches!(stat.rsplit(|&byte| byte == b')').next(), Some([b' ', b'R' | b'D', ..]))
    });
    is_read.then(|| ResourceUse {
        cpu: Duration::new(time.tv_sec as u64, time.tv_nsec as u32),
        resident_kb: pages * page_kb,
        is_busy,
    })
}

/// The memory that a 64-bit program's code and globals take, by its ELF headers.
pub fn static_bytes(program: &Path) -> Option<u64> {
    let elf = fs::read(program).ok().filter(|elf| elf.starts_with(b"\x7fELF\x02"))?;
    let word = |at: usize| Some(u64::from_ne_bytes(*elf.get(at..)?.first_chunk()?));
    let table = word(offset_of!(libc::Elf64_Ehdr, e_phoff))? as usize;
    let len = u16::from_ne_bytes(*elf.get(offset_of!(libc::Elf64_Ehdr, e_phnum)..)?.first_chunk()?);
    let sizes = table + offset_of!(libc::Elf64_Phdr, p_memsz);
    (0..usize::from(len)).map(|index| word(sizes + index * size_of::<libc::Elf64_Phdr>())).sum()
}

/// A file in memory, so that a full disk cannot make a submission's `println!` fail.
pub fn capture_file(_folder: &Path) -> io::Result<File> {
    // SAFETY: the name is a C string, and the new descriptor has no other owner.
    unsafe {
        Ok(File::from_raw_fd(check(libc::memfd_create(c"output".as_ptr(), libc::MFD_CLOEXEC))?))
    }
}

pub fn restrain_compiler(command: &mut Command) {
    // SAFETY: both calls may be made between fork and exec, and read only their arguments.
    unsafe {
        command.pre_exec(|| {
            libc::setrlimit(libc::RLIMIT_DATA, &at_most(MAX_COMPILER_BYTES));
            die_with_judge()
        })
    };
}

pub fn tie_to_judge(command: &mut Command) {
    // SAFETY: the call may be made between fork and exec.
    unsafe { command.pre_exec(die_with_judge) };
}

/// Restrains a worker, and gives the numbers of the files that its memory meter needs.
pub fn restrain_worker(command: &mut Command, allowance: &Allowance) -> io::Result<Vec<usize>> {
    family::limit_files(command);
    // Only the child knows its own `/proc` folder, so it opens the file over this placeholder.
    let placeholder = File::open("/dev/null")?;
    let number = placeholder.as_raw_fd();
    // SAFETY: these calls may be made between fork and exec, and the closure owns the placeholder.
    unsafe {
        command.pre_exec(move || {
            let clear_refs =
                libc::open(c"/proc/self/clear_refs".as_ptr(), libc::O_WRONLY | libc::O_CLOEXEC);
            if libc::dup2(clear_refs, placeholder.as_raw_fd()) < 0 {
                check(libc::fcntl(placeholder.as_raw_fd(), libc::F_SETFD, 0))?;
            }
            die_with_judge()
        })
    };
    if allowance.needs_fixed_addresses {
        // SAFETY: the call may be made between fork and exec, and touches no memory.
        unsafe {
            command.pre_exec(|| {
                // Containers often refuse this. A worker that then dies at its start is retried.
                libc::personality(libc::ADDR_NO_RANDOMIZE as libc::c_ulong);
                Ok(())
            })
        };
    }
    linux_containment::apply(command, allowance)?;
    Ok(vec![number as usize])
}

/// The signal comes when the spawning *thread* ends, so a child must stay with its thread.
fn die_with_judge() -> io::Result<()> {
    // SAFETY: the call touches no memory.
    check(unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong) }).map(drop)
}
