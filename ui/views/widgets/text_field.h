#pragma once

#include "ui/views/shell/ui.h"

#include <QLineEdit>

namespace miradas {

/// Edits a text of the scene as it is typed. What was typed stays while the scene refuses it.
QLineEdit* makeTextField(Ui& ui, const LiveText& hint, const std::function<std::string(const Scene&)>& text,
                         const std::function<void(Scene&, const std::string&)>& set);
QLineEdit* makeTextField(Ui& ui, const LiveText& hint, std::string Scene::* text);

} // namespace miradas
