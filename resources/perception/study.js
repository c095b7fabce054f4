/* global initJsPsych, jsPsychHtmlButtonResponse, jsPsychSurveyLikert, jsPsychVideoKeyboardResponse */

// What is asked after each clip. Answers run from 1, on the left, to 5.
const howMuch = ["not at all", "a little", "somewhat", "much", "very much"];
const questions = [
  { name: "happy", prompt: "How happy was the character?", labels: howMuch },
  { name: "angry", prompt: "How angry was it?", labels: howMuch },
  { name: "sad", prompt: "How sad was it?", labels: howMuch },
  { name: "pleased", prompt: "Was it pleased?", labels: ["displeased", "", "neither", "", "pleased"] },
  { name: "sincere", prompt: "Was it sincere?", labels: ["insincere", "", "neither", "", "sincere"] },
];

const jsPsych = initJsPsych({ show_progress_bar: true });
// A link such as index.html?participant=P07 names the participant.
const participant =
  new URLSearchParams(location.search).get("participant")?.replace(/[^\p{L}\p{N}_]/gu, "_") ||
  jsPsych.randomization.randomID(8);
const order = jsPsych.randomization.shuffle(window.clips);
const rows = ["participant,trial,file,question,answer,response_ms"];

function save() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([`${rows.join("\n")}\n`], { type: "text/csv" }));
  link.download = `answers-${participant}.csv`;
  link.click();
}

const warnOfLeaving = (event) => event.preventDefault();

const trials = order.flatMap((file, place) => [
  { type: jsPsychVideoKeyboardResponse, stimulus: [file], choices: "NO_KEYS", trial_ends_after_video: true },
  {
    type: jsPsychSurveyLikert,
    questions: questions.map((question) => ({ ...question, required: true })),
    scale_width: 520,
    on_finish({ response, rt }) {
      addEventListener("beforeunload", warnOfLeaving);
      for (const { name } of questions) rows.push([participant, place + 1, file, name, response[name] + 1, rt].join());
    },
  },
]);

jsPsych.run([
  {
    type: jsPsychHtmlButtonResponse,
    stimulus: `<p>You will see ${order.length} short clips of a character.</p><p>After each, say how it seemed to you.</p>`,
    choices: ["Begin"],
  },
  ...trials,
  {
    timeline: [
      {
        type: jsPsychHtmlButtonResponse,
        stimulus: "<p>Thank you. Your answers have been saved to your downloads.</p>",
        choices: ["Save them again"],
        on_start() {
          save();
          removeEventListener("beforeunload", warnOfLeaving);
        },
      },
    ],
    loop_function: () => true,
  },
]);
