#include "ui/views/pages/training_page.h"

#include "ui/figures/labs/training_lab.h"
#include "ui/figures/numbers.h"
#include "ui/state/messages/messages.h"
#include "ui/state/sources.h"
#include "ui/state/training_session.h"
#include "ui/views/panels/model_notes.h"
#include "ui/views/widgets/stop_slider.h"

#include <QLineEdit>

#include <numeric>

namespace miradas {
namespace {

TrainingPicture pictureOf(Ui& ui) {
    const TrainingSession& training = ui.training();
    TrainingPicture picture{.moment = training.shownMoment(),
                            .result = training.result(),
                            .stack = ui.session.view().focus.stack};
    const auto addCurve = [&](const TrainingRun& run) {
        LearningCurve& curve = picture.curves.emplace_back(LearningCurve{run.setup});
        for (const Moment& moment : run.moments) {
            curve.steps << moment.step;
            curve.losses << moment.loss;
            curve.accuracies << moment.accuracy;
        }
    };
    std::ranges::for_each(training.earlierRuns(), addCurve);
    addCurve(training.run());
    return picture;
}

/// Curves beside the live maps, over a timeline.
class TrainingPage : public PageView {
public:
    explicit TrainingPage(Ui& ui)
        : PageView(ui), m_training(ui.training()), m_figure(new FigureView(ui, [&ui](Canvas& canvas) {
              drawTraining(canvas, pictureOf(ui), drawCard(canvas, 10));
          })) {
        m_figure->describeAs([] { return QObject::tr("Training"); });
        QBoxLayout* stack = layOut([this] { return caption(); }, makeButtons());
        auto* text = new QLineEdit;
        text->setMaxLength(maxTextBytes + 1);
        connect(text, &QLineEdit::textEdited, this,
                [this](const QString& typed) { m_training.setText(typed.toStdString()); });
        ui.follow(text, [this, text] {
            if (text->text().toStdString() != m_training.text()) {
                text->setText(QString::fromStdString(m_training.text()));
            }
            text->setAccessibleName(QObject::tr("The text to watch the heads on"));
        });
        QBoxLayout* top = ui.row(nullptr, 14, {0, 9, 0, 9});
        top->addWidget(makeLabChoice(ui));
        top->addWidget(called("trainingText", text), 1);
        stack->addLayout(top);
        stack->addWidget(m_figure, 1);
        stack->addLayout(makeTimeline());
    }

    FigureView& figure() override { return *m_figure; }

    /// Along the timeline; past its end, it starts or pauses the training.
    void step(int steps) override {
        const bool atEnd = m_training.shownMoment() + 1 >= std::ssize(m_training.run().moments);
        steps == 1 && atEnd ? m_training.setRunning(!m_training.running())
                            : m_training.showMoment(m_training.shownMoment() + steps);
    }

private:
    Prose caption() const {
        if (m_training.problem()) {
            return Prose("{b:%1}", {describe(m_training.problem()).text});
        }
        const QString unknown = m_training.result() ? noteOnUnknownWords(*m_training.result()) : QString();
        return unknown.isEmpty() ? trainingCaption(pictureOf(m_ui)) : Prose("%1", {unknown});
    }

    QList<QPushButton*> makeButtons() {
        QPushButton* once =
            m_ui.button([] { return QObject::tr("One step"); }, [this] { m_training.stepOnce(); }, "large");
        QPushButton* run =
            m_ui.button([this] { return m_training.running() ? QObject::tr("Pause") : QObject::tr("Train"); },
                        [this] { m_training.setRunning(!m_training.running()); }, "next");
        for (QPushButton* button : {once, run}) {
            m_ui.enableWhen(button, [this] { return !m_training.failed(); });
        }
        return {called("resetTraining",
                       m_ui.button([] { return QObject::tr("Reset"); },
                                   [this] { m_training.reset(m_training.run().setup); }, "large")),
                called("trainOnce", once), called("train", run)};
    }

    QBoxLayout* makeTimeline() {
        const auto moments = [this]() -> const std::vector<Moment>& { return m_training.run().moments; };
        QBoxLayout* row = m_ui.row(nullptr, 10, {8, 0, 0, 0});
        row->addWidget(
            labelledSlider(m_ui, "timeline",
                           {.name = [] { return QObject::tr("Timeline"); },
                            .values =
                                [moments] {
                                    std::vector<int> all(moments().size());
                                    std::iota(all.begin(), all.end(), 0);
                                    return all;
                                },
                            .value = [this] { return m_training.shownMoment(); },
                            .set = [this](int index, const QString&) { m_training.showMoment(index); },
                            .text =
                                [moments](int index) {
                                    return QObject::tr("step %1").arg(
                                        miradas::figure(moments().empty() ? 0 : moments()[index].step));
                                }}),
            1);
        const auto addWayInto = [&](const char* name, const LiveText& text, Page page) {
            QPushButton* button = m_ui.button(text, [this, page] { takeMomentInto(page); });
            m_ui.enableWhen(button, [moments] { return !moments().empty(); });
            row->addWidget(called(name, button), 0, Qt::AlignVCenter);
        };
        addWayInto("momentSteps", [] { return QObject::tr("See its steps"); }, Page::Steps);
        addWayInto("momentHeads", [] { return QObject::tr("See its heads"); }, Page::Heads);
        return row;
    }

    void takeMomentInto(Page page) {
        m_training.setRunning(false);
        m_ui.session.change([&](Scene& scene, View& view) {
            useMoment(scene, m_training.run().setup.task,
                      m_training.run().moments.at(m_training.shownMoment()));
            scene.text = m_training.text();
            scene.target.clear();
            view = {.focus = {view.focus.stack}, .page = page, .lab = view.lab};
        });
    }

    TrainingSession& m_training;
    FigureView* m_figure;
};

} // namespace

bool showsTraining(const View& view) {
    return view.page == Page::Lab && view.lab.lab == Lab::Training;
}

PageView* makeTrainingPage(Ui& ui) {
    return new TrainingPage(ui);
}

void fillTrainingControls(Ui& ui, QBoxLayout* column) {
    TrainingSession& training = ui.training();
    const auto setup = [&training] { return training.run().setup; };
    const auto change = [&training, setup](auto member, auto value) {
        TrainingSetup changed = setup();
        changed.*member = value;
        training.reset(changed);
    };
    const LiveText task = [] { return QObject::tr("Task"); };
    column->addWidget(ui.label(task, "heading"));
    column->addWidget(called(
        "task", ui.comboBox(
                    task, taskTitles, [setup] { return static_cast<int>(setup().task); },
                    [&training](int index) { training.reset(defaultSetup(static_cast<Task>(index))); })));
    const auto addSlider = [&](const char* name, const LiveText& title, const std::vector<int>& values,
                               int TrainingSetup::* member) {
        column->addWidget(labelledSlider(ui, name,
                                         {title, [values] { return values; }, [=] { return setup().*member; },
                                          [=](int value, const QString&) { change(member, value); },
                                          [](int value) { return QString::number(value); }}));
    };
    addSlider("trainingLayers", [] { return QObject::tr("Layers"); }, {1, 2, 3, 4}, &TrainingSetup::layers);
    addSlider("trainingHeads", [] { return QObject::tr("Heads"); }, {1, 2, 4, 8}, &TrainingSetup::heads);
    addSlider(
        "trainingWidth", [] { return QString("d_model"); }, {8, 16, 32, 64, 128}, &TrainingSetup::width);
    constexpr float rateUnit = 1e-4F;
    column->addWidget(
        labelledSlider(ui, "learningRate",
                       {[] { return QObject::tr("Learning rate"); },
                        [] { return std::vector{1, 3, 10, 20, 30, 50, 100, 300, 1000, 10000, 100000}; },
                        [setup] { return qRound(setup().learningRate / rateUnit); },
                        [change](int units, const QString&) {
                            change(&TrainingSetup::learningRate, static_cast<float>(units / 1e4));
                        },
                        [](int units) { return brief(units / 1e4); }}));
    column->addWidget(called("trainingPositions",
                             ui.checkBox([] { return QObject::tr("With positions"); },
                                         [setup] { return setup().positions; },
                                         [change](bool on) { change(&TrainingSetup::positions, on); })));
    column->addWidget(ui.label(
        [] {
            return QObject::tr("Change a setting and train again: the earlier "
                               "curves stay, to compare with.");
        },
        "note"));
    QPushButton* forget = ui.button([] { return QObject::tr("Clear earlier curves"); },
                                    [&training] { training.forgetEarlierRuns(); }, "small");
    column->addWidget(forget);
    ui.showWhen(forget, [&training] { return !training.earlierRuns().empty(); });
}

Slide trainingSlide(Ui& ui) {
    const TrainingPicture picture = pictureOf(ui);
    const QString title = taskTitles()[static_cast<int>(picture.curves.back().setup.task)];
    return framedSlide(
        title, Prose(QObject::tr("Weights: %1"), {QObject::tr("Learned in training").toLower()}), {},
        [=](Canvas& canvas, QRectF area) {
            canvas.text(title, takeTop(area, 44), {24, canvas.theme.ink, Face::Bold}, Qt::AlignLeft);
            drawProse(canvas, trainingCaption(picture), takeBottom(area, 52), {17, canvas.theme.ink});
            drawTraining(canvas, picture, area);
        });
}

} // namespace miradas
