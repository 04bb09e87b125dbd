#include "app/commands.h"
#include "ui/figures/render.h"
#include "ui/state/files.h"
#include "ui/state/messages/messages.h"

#include <QFileInfo>

namespace miradas {

void runExport(const QStringList& words) {
    const Arguments arguments(words, sceneOptions + viewOptions + QStringList{"output"}, 0);
    const QString path = arguments.output();
    const QStringList formats{"png", "svg", "pdf"};
    const qsizetype format = formats.indexOf(QFileInfo(path).suffix().toLower());
    if (format < 0) {
        throw WordedError(
            QObject::tr("The name “%1” must end in one of these: %2.").arg(path, "." + formats.join(", .")));
    }
    RenderOptions options;
    options.size = arguments.has("size") ? arguments.size() : options.size;
    const View view = arguments.view();
    const SlideKind kind = arguments.has("step") && view.step != Step::Heatmaps ? SlideKind::Step
                           : arguments.has("head")                              ? SlideKind::Head
                                                                                : SlideKind::AllHeads;
    writeFile(path,
              render(slideOf(evaluated(arguments), view, kind), static_cast<ImageFormat>(format), options));
}

} // namespace miradas
