#pragma once

#include "ui/views/widgets/stop_slider.h"

namespace miradas {

// Controls that edit the scene and offer only what makes sense with the rest of it. What is left out says
// why.

using SceneEdit = std::function<void(Scene&)>;
using SceneSetter = std::function<void(Scene&, int)>;

/// Why the scene would be refused after `edit`; empty if it would not.
QString objectionTo(const Ui& ui, const SceneEdit& edit);

/// Those of the values that `set` may be given.
std::vector<int> allowedValues(const Ui& ui, std::vector<int> values, const SceneSetter& set);

/// Greys out the options that `set` may not be given.
void restrictOptions(Ui& ui, QComboBox* box, const SceneSetter& set);

QComboBox* sceneChoice(Ui& ui, const LiveText& name, const std::function<QStringList()>& options,
                       const std::function<int(const Scene&)>& value, const SceneSetter& set);
QCheckBox* sceneSwitch(Ui& ui, const LiveText& text, const std::function<bool(const Scene&)>& value,
                       const std::function<void(Scene&, bool)>& set);
QCheckBox* sceneSwitch(Ui& ui, const LiveText& text, bool Toy::* flag);
QWidget* sceneSlider(Ui& ui, const char* name, const LiveText& title,
                     const std::function<std::vector<int>()>& values, int Toy::* member);

/// Adds `widget`, which is on show only while the scene meets `condition`.
void addWhen(Ui& ui, QBoxLayout* layout, QWidget* widget, const std::function<bool(const Scene&)>& condition);

} // namespace miradas
