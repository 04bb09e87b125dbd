#pragma once

#include "ui/views/pages/page.h"

namespace miradas {

/// The tab: the list of lessons or, during an exercise that the steps would give away, its givens.
PageView* makeLessonsPage(Ui& ui);

/// The card of the lesson that is playing, to stand beside the page.
QWidget* makeCardPanel(Ui& ui);

/// A strip that offers the first lesson, until it is taken or dismissed.
QWidget* makeLessonOffer(Ui& ui);

void openGlossary(Ui& ui, QWidget* parent, const QString& search = {});

/// Makes the first mention of each of the glossary's terms open it.
Prose linkedToGlossary(Ui& ui, QWidget* parent, const Prose& prose);

/// Edits the teacher's own lesson, beside the window. With a `file`, that takes the place of the draft.
void openLessonEditor(Ui& ui, QWidget* parent, const std::optional<LessonFile>& file = {});

/// Asks for a file, and reads it in the background.
void askForLesson(Ui& ui, QWidget* parent, const std::function<void(const LessonFile&)>& onRead);
void playLessonFile(Ui& ui, const QString& path);

void saveLessonSlides(Ui& ui, QWidget* parent, const LessonFile& file);
void openWorksheetDialog(Ui& ui, QWidget* parent, const LessonFile& file);

/// `act`, put off until the click that asks for it is over: a hotspot may not change the session itself.
std::function<void()> afterClick(QObject* owner, const std::function<void()>& act);

} // namespace miradas
