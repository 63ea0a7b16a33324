// How far a student has come. contents.py gives each lesson's outline, and the host adds its `entries`
// and `when` it was last worked on.

export const STEPS = "guide/steps";
export const ENDLESS = "playground";

export function progress({ key, main: { steps, asked }, entries, when }) {
  const times = entries[STEPS] ?? {};
  const answered = Object.keys(entries).filter((name) => "answer" in entries[name]).map((name) => name.split("/")[0]);
  return {
    begun: when > 0,
    reached: steps.filter((id) => id in times).length,
    finished: key !== ENDLESS && steps.at(-1) in times,
    tried: asked.filter((name) => answered.includes(name)).length,
  };
}

/** The lesson that was last worked on or, if that is finished, the first after it that is not. */
export function nextLesson(parts) {
  const lessons = parts.flatMap((part) => part.lessons).filter(({ key }) => key !== ENDLESS);
  const last = lessons.reduce((best, { when }, i) => (when > lessons[best].when ? i : best), 0);
  return [...lessons.slice(last), ...lessons.slice(0, last)].find((lesson) => !progress(lesson).finished && !lesson.damaged);
}
