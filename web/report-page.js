// The page that `compare --html` writes: one report, from the data in the page.
/* global byId, setText, pageData, onThemeChange, StudyReport */
"use strict";

{
  const report = new StudyReport(byId("report", HTMLElement), /** @type {ReportData} */ (pageData()));
  setText("summary", report.summary);
  onThemeChange(() => report.draw());
}
