//! The threads that answer jobs. Each weight has its own, so light work never waits for heavy.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::RecvTimeoutError;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use dicecup_app::{Coach, Job, Weight};
use thread_priority::{ThreadPriority, set_current_thread_priority};

use crate::queue::Queue;

/// From 0 to 99, where ordinary threads are in the middle.
const LOW_PRIORITY: u8 = 25;

/// The memory of totals is given back when none has been asked for in this long.
const IDLE: Duration = Duration::from_secs(30 * 60);

/// A total of at most this many boxes takes a small part of the time and memory of a whole card's.
const FEW_BOXES: usize = 10;

/// Some threads, and the jobs that wait for them.
struct Crew {
    jobs: Queue<Job>,
    /// Whether the job that was last begun is still under way, and is about many boxes.
    is_on_long_job: AtomicBool,
}

/// A crew's threads start with its first job, and end when this is dropped.
pub(crate) struct Workers {
    coach: Arc<Coach>,
    crews: [OnceLock<Arc<Crew>>; Weight::ALL.len()],
    /// For short totals, while the one thread for totals is on a long one.
    passing_crew: OnceLock<Arc<Crew>>,
}

impl Workers {
    pub(crate) fn new(coach: Coach) -> Self {
        Self { coach: Arc::new(coach), crews: Default::default(), passing_crew: OnceLock::new() }
    }

    pub(crate) fn start(&self, job: Job) {
        let (weight, boxes) = (job.task().weight(), job.task().boxes_ahead());
        let mut crew = self.crews[weight as usize].get_or_init(|| self.open_crew(weight));
        if weight == Weight::Heavy && boxes <= FEW_BOXES && crew.is_on_long_job.load(Relaxed) {
            crew = self.passing_crew.get_or_init(|| self.open_passing_crew());
        }
        crew.jobs.push(job, boxes);
    }

    fn open_crew(&self, weight: Weight) -> Arc<Crew> {
        let threads = match weight {
            Weight::Light | Weight::Bot => 4,
            Weight::Medium | Weight::Chart => 2,
            Weight::Heavy => 1,
        };
        let crew = Crew::new();
        for _ in 0..threads {
            let (coach, crew) = (self.coach.clone(), crew.clone());
            std::thread::spawn(move || work(&coach, weight, &crew));
        }
        crew
    }

    fn open_passing_crew(&self) -> Arc<Crew> {
        let crew = Crew::new();
        let (coach, own) = (self.coach.clone(), crew.clone());
        std::thread::spawn(move || {
            give_way();
            // Nothing is kept from one job to the next, which would add up past the memory limit.
            own.serve(|job| coach.colleague().run(job), || ());
        });
        crew
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        let crews = self.crews.iter().chain([&self.passing_crew]);
        crews.filter_map(OnceLock::get).for_each(|crew| crew.jobs.close());
    }
}

impl Crew {
    fn new() -> Arc<Self> {
        Arc::new(Self { jobs: Queue::new(), is_on_long_job: AtomicBool::new(false) })
    }

    fn serve(&self, run: impl Fn(Job), when_idle: impl Fn()) {
        loop {
            match self.jobs.take(IDLE) {
                Ok(job) => {
                    self.is_on_long_job.store(job.task().boxes_ahead() > FEW_BOXES, Relaxed);
                    // A job that panics is dropped, which tells whoever asked, and the thread goes on.
                    drop(catch_unwind(AssertUnwindSafe(|| run(job))));
                    self.is_on_long_job.store(false, Relaxed);
                }
                Err(RecvTimeoutError::Timeout) => when_idle(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }
}

fn work(coach: &Coach, weight: Weight, crew: &Crew) {
    if matches!(weight, Weight::Heavy | Weight::Chart) {
        give_way();
    }
    let free_memory = || {
        if weight == Weight::Heavy {
            coach.forget_totals();
        }
    };
    crew.serve(|job| coach.run(job), free_memory);
}

/// Heavy work fills every core for seconds, and a move must get one first. On Linux the threads
/// that this one starts share its priority.
fn give_way() {
    if let Ok(low) = LOW_PRIORITY.try_into() {
        // Where this is refused, the work is still done.
        let _ = set_current_thread_priority(ThreadPriority::Crossplatform(low));
    }
}
