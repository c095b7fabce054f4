/* Durative: emotions that last, for virtual characters. C99; the manual's page is reference/c-api.md.
 *
 * A character is a loaded file, and never changes. A world holds any number of instances of one character, on one
 * clock. Dimensions, impulses, presets and bounds are numbered from 0 in file order. Times are seconds, and text is
 * UTF-8.
 *
 * Errors   A function that can fail returns a status, and also fills its last argument unless that is NULL. After a
 *          failure, what it gives back through other pointers is untouched and the world is as it was, except that
 *          after DURATIVE_OUT_OF_MEMORY an impulse, a preset or a step may be partly done.
 *          The other functions answer NULL, or a number out of range, with 0 or NULL.
 * Threads  There is no global state. Any threads may share a character, and may read a world through the functions
 *          that take it as const. A function that changes a world needs it for itself.
 * Growth   No function, struct or number here will change. New ones raise DURATIVE_API_LEVEL, so expect statuses,
 *          kinds and action units that you do not know.
 */
#ifndef DURATIVE_H
#define DURATIVE_H

/* NOLINTBEGIN(modernize-*,readability-identifier-naming): this is C */
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(DURATIVE_EXPORTS)
#define DURATIVE_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define DURATIVE_API __attribute__((visibility("default")))
#else
#define DURATIVE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Versions and errors ---- */

#define DURATIVE_API_LEVEL 3

/** Of the library that is running. It has all of this header if that is at least DURATIVE_API_LEVEL. */
DURATIVE_API uint32_t durative_api_level(void);
/** The release, such as "1.2.3". */
DURATIVE_API const char* durative_version(void);

typedef int32_t durative_status;
enum {
    DURATIVE_OK = 0,
    DURATIVE_BAD_ARGUMENT = 1,  /**< NULL, not a number, or out of range */
    DURATIVE_BAD_HANDLE = 2,    /**< the instance was removed, or is not of this world */
    DURATIVE_NOT_FOUND = 3,     /**< the character has nothing of that name */
    DURATIVE_CANNOT_READ = 4,   /**< the file is missing, unreadable or too large */
    DURATIVE_BAD_CHARACTER = 5, /**< the file, or a base that it extends, has errors */
    DURATIVE_BAD_STATE = 6,     /**< saved bytes are damaged or newer */
    DURATIVE_NOT_WATCHED = 7,   /**< call the durative_watch_ function that the message names first */
    DURATIVE_OUT_OF_MEMORY = 8,
    DURATIVE_FAILED = 9 /**< anything else, such as a thread that the system refuses */
};

/** Yours, and written only by a call that fails. The message ends in a zero byte, and is cut short if need be. */
typedef struct durative_error {
    durative_status status;
    char message[1020];
} durative_error;

/** A few words for any status. Never NULL. */
DURATIVE_API const char* durative_status_text(durative_status status);

/* ---- Characters ---- */

typedef struct durative_character durative_character;

/** From a file, with the bases that it extends. */
DURATIVE_API durative_status durative_character_load(const char* path, durative_character** character,
                                                     durative_error* error);
/** From a file's bytes, which are not kept. It never touches the disk, so it refuses a character that extends one. */
DURATIVE_API durative_status durative_character_parse(const void* bytes, size_t size, durative_character** character,
                                                      durative_error* error);

/** Gives a file's bytes, which must last until its next call or the end of the load. Returns 0 if there is none. */
typedef int (*durative_reader)(void* context, const char* path, const void** bytes, size_t* size);
/** From your own archive: `read` is asked for `path`, and then for each base, as in "people/base.der.xml". */
DURATIVE_API durative_status durative_character_load_with(const char* path, durative_reader read, void* context,
                                                          durative_character** character, durative_error* error);
/** Worlds keep what they need, so it may go before them. */
DURATIVE_API void durative_character_destroy(durative_character* character);

/* Text from a character lasts as long as the character. */
DURATIVE_API const char* durative_character_name(const durative_character* character);
/** A line for each doubtful thing in the file, or "". */
DURATIVE_API const char* durative_character_warnings(const durative_character* character);

/** Its file in UTF-8, with its bases merged in, and without the traits that you have set (API level 3). */
DURATIVE_API const char* durative_character_text(const durative_character* character);

DURATIVE_API uint32_t durative_dimension_count(const durative_character* character);
DURATIVE_API uint32_t durative_impulse_count(const durative_character* character);
DURATIVE_API uint32_t durative_preset_count(const durative_character* character);
DURATIVE_API uint32_t durative_bound_count(const durative_character* character);

DURATIVE_API const char* durative_dimension_name(const durative_character* character, uint32_t dimension);
DURATIVE_API const char* durative_impulse_name(const durative_character* character, uint32_t impulse);
DURATIVE_API const char* durative_preset_name(const durative_character* character, uint32_t preset);

/* These, and the other functions that find, also take a former name. */
DURATIVE_API durative_status durative_find_dimension(const durative_character* character, const char* name,
                                                     uint32_t* dimension, durative_error* error);
DURATIVE_API durative_status durative_find_impulse(const durative_character* character, const char* name,
                                                   uint32_t* impulse, durative_error* error);
DURATIVE_API durative_status durative_find_preset(const durative_character* character, const char* name,
                                                  uint32_t* preset, durative_error* error);

/** As in the file: "activation", "emotion", "mood" or "drive". */
DURATIVE_API const char* durative_dimension_kind(const durative_character* character, uint32_t dimension);
/** What the face shows for it, such as "happy", or "". */
DURATIVE_API const char* durative_dimension_expression(const durative_character* character, uint32_t dimension);
/** Any of the three results may be NULL. */
DURATIVE_API durative_status durative_dimension_range(const durative_character* character, uint32_t dimension,
                                                      double* min, double* max, double* rest, durative_error* error);
/** Any of the four results may be NULL. A side without a limit is infinite. A group's dimension is DURATIVE_NONE. */
DURATIVE_API durative_status durative_bound_limits(const durative_character* character, uint32_t bound,
                                                   uint32_t* dimension, double* min, double* max, double* grace,
                                                   durative_error* error);

/* ---- Worlds ---- */

typedef struct durative_world durative_world;

/** Empty, at time 0, on one thread. */
DURATIVE_API durative_status durative_world_create(const durative_character* character, durative_world** world,
                                                   durative_error* error);
DURATIVE_API void durative_world_destroy(durative_world* world);

/** The world's own, which lasts until it is reloaded or destroyed. */
DURATIVE_API const durative_character* durative_world_character(const durative_world* world);
DURATIVE_API double durative_world_time(const durative_world* world);
/** How many instances are alive. */
DURATIVE_API uint32_t durative_world_size(const durative_world* world);
/** The memory that it holds, without the character. */
DURATIVE_API size_t durative_world_bytes(const durative_world* world);

/** Makes room for this many instances in all, up to 100,000,000. */
DURATIVE_API durative_status durative_world_reserve(durative_world* world, uint32_t instances, durative_error* error);
/** How many threads share a step, from 1 to 256, the caller's included. The results are the same to the bit. */
DURATIVE_API durative_status durative_world_set_threads(durative_world* world, uint32_t threads, durative_error* error);
/** One part of a step. */
typedef void (*durative_task)(const void* work, uint32_t number);
/** Calls task(work, n) once for each n below `count`, in any order and on any threads, and returns when all are done.
 */
typedef void (*durative_task_runner)(void* context, durative_task task, const void* work, uint32_t count);
/** Shares each step among your own threads, in place of the world's, until the next call of this function or the one
 *  above. With NULL, the caller's thread does it all. The results are the same to the bit (API level 3). */
DURATIVE_API durative_status durative_world_lend_threads(durative_world* world, durative_task_runner run, void* context,
                                                         durative_error* error);
/** Moves every instance to another version of its character. Handles stay, and no level jumps. Levels, own resting
 *  levels, people, weariness, holds and states carry over by name and by `was`. So does a mind, with its memories, if
 *  both have one. All numbers of parts may change, so find them again. */
DURATIVE_API durative_status durative_world_reload(durative_world* world, const durative_character* character,
                                                   durative_error* error);

/** One step of 0 to 1e9 seconds. Steps of any size give the same levels. Where a drive sends an impulse, a step is
 *  at most a million times its `every`. */
DURATIVE_API durative_status durative_advance(durative_world* world, double seconds, durative_error* error);

/* ---- Instances ---- */

/** Checked at every use, and never 0. Its value differs from run to run, and stays good across a save of the world. */
typedef uint64_t durative_instance;

/** At rest, in the lowest free slot. */
DURATIVE_API durative_status durative_spawn(durative_world* world, durative_instance* instance, durative_error* error);
DURATIVE_API durative_status durative_remove(durative_world* world, durative_instance instance, durative_error* error);
/** 1 or 0. */
DURATIVE_API int durative_is_alive(const durative_world* world, durative_instance instance);

/** The level at which this instance settles, in the dimension's range. Its level moves with it at once. */
DURATIVE_API durative_status durative_set_rest(durative_world* world, durative_instance instance, uint32_t dimension,
                                               double rest, durative_error* error);
DURATIVE_API durative_status durative_rest(const durative_world* world, durative_instance instance, uint32_t dimension,
                                           double* rest, durative_error* error);
/** Ends the dimension's stimuli, and takes it to a level in its range: at once, or gliding for `over` seconds. */
DURATIVE_API durative_status durative_set_level(durative_world* world, durative_instance instance, uint32_t dimension,
                                                double level, double over, durative_error* error);
DURATIVE_API durative_status durative_apply_preset(durative_world* world, durative_instance instance, uint32_t preset,
                                                   durative_error* error);

/* ---- Impulses, which act at once, at the world's time ---- */

/** The intensity is from 0 to 1. */
DURATIVE_API durative_status durative_send(durative_world* world, durative_instance instance, uint32_t impulse,
                                           double intensity, durative_error* error);

enum {
    DURATIVE_VALENCE_AS_DECLARED = 0,
    DURATIVE_VALENCE_POSITIVE = 1,
    DURATIVE_VALENCE_NEUTRAL = 2,
    DURATIVE_VALENCE_NEGATIVE = 3
};

typedef struct durative_impulse {
    durative_instance instance;
    double intensity;
    uint32_t impulse;
    uint32_t valence; /**< a DURATIVE_VALENCE_ constant */
} durative_impulse;

/** In order. If one is bad, none is sent. */
DURATIVE_API durative_status durative_send_all(durative_world* world, const durative_impulse* impulses, size_t count,
                                               durative_error* error);

/* ---- Reading. Levels include every impulse so far. The world's arrays last until it is next changed.
 *      A directed dimension is read towards whoever the instance last dealt with. ---- */

DURATIVE_API durative_status durative_level(const durative_world* world, durative_instance instance, uint32_t dimension,
                                            float* level, durative_error* error);
/** Every dimension of one instance. `capacity` is at least durative_dimension_count. */
DURATIVE_API durative_status durative_instance_levels(const durative_world* world, durative_instance instance,
                                                      float* levels, size_t capacity, durative_error* error);
/** The same for each of `count` instances, one after the other, which is several times faster in a large world.
 *  `capacity` is at least `count` times durative_dimension_count (API level 3). */
DURATIVE_API durative_status durative_read_all(const durative_world* world, const durative_instance* instances,
                                               size_t count, float* levels, size_t capacity, durative_error* error);
/** One dimension of every instance, by slot, without a copy. A free slot shows the character's resting level. Ask again
 *  after each step: only the arrays that are read are worked out, in floats, to 1e-5 of the dimension's range. */
DURATIVE_API durative_status durative_dimension_levels(const durative_world* world, uint32_t dimension,
                                                       const float** levels, size_t* count, durative_error* error);
/** Its place in arrays by slot, which it keeps for life. */
DURATIVE_API durative_status durative_slot(const durative_world* world, durative_instance instance, uint32_t* slot,
                                           durative_error* error);
/** By slot, with 0 for a free one. */
DURATIVE_API durative_status durative_instances(const durative_world* world, const durative_instance** instances,
                                                size_t* count, durative_error* error);

typedef struct durative_activation {
    durative_instance instance;
    double time;
    uint32_t dimension;
    float strength;
} durative_activation;

/** What the impulses before the last step fired, and then what minds fired by themselves during it, in order, without
 *  the instances that were removed before it. This array lasts until the next step, reload or restore of the world,
 *  so you may send impulses as you read it. */
DURATIVE_API durative_status durative_activations(const durative_world* world, const durative_activation** activations,
                                                  size_t* count, durative_error* error);

/* ---- People, holds, states, traits and replies (API level 2, but for durative_send_about). States and traits are
 *      numbered in file order. A cause is any text. So is a target, but it has no comma, and spaces around it are
 *      dropped. NULL or "" is none. Text is copied. ---- */

/** In place of a number, where there is nothing to number. */
#define DURATIVE_NONE UINT32_MAX

/** In seconds: what the unit d stands for in its file. */
DURATIVE_API double durative_day_length(const durative_character* character);
/** 1 if it has a level towards each target; else 0. */
DURATIVE_API int durative_dimension_is_directed(const durative_character* character, uint32_t dimension);

DURATIVE_API uint32_t durative_state_count(const durative_character* character);
DURATIVE_API uint32_t durative_trait_count(const durative_character* character);
DURATIVE_API const char* durative_state_name(const durative_character* character, uint32_t state);
DURATIVE_API const char* durative_trait_name(const durative_character* character, uint32_t trait);
DURATIVE_API durative_status durative_find_state(const durative_character* character, const char* name, uint32_t* state,
                                                 durative_error* error);
DURATIVE_API durative_status durative_find_trait(const durative_character* character, const char* name, uint32_t* trait,
                                                 durative_error* error);

DURATIVE_API double durative_trait_value(const durative_character* character, uint32_t trait);
/** A new character, which you destroy, that is this one with a trait at a value from -1 to 1. */
DURATIVE_API durative_status durative_character_with_trait(const durative_character* character, uint32_t trait,
                                                           double value, durative_character** changed,
                                                           durative_error* error);

/** As durative_send, with who did it or what it is about, and what caused it. Directed dimensions, weariness, groups,
 *  memories and stances go by these. An instance knows 256 people, and then forgets the stranger it met longest ago. */
DURATIVE_API durative_status durative_send_about(durative_world* world, durative_instance instance, uint32_t impulse,
                                                 double intensity, const char* target, const char* cause,
                                                 durative_error* error);
/** The same, and its stimuli stay at their peak until it is released. Holding what is held already does nothing. */
DURATIVE_API durative_status durative_hold(durative_world* world, durative_instance instance, uint32_t impulse,
                                           double intensity, const char* target, const char* cause,
                                           durative_error* error);
/** With the target that it was held with. Releasing what is not held does nothing. */
DURATIVE_API durative_status durative_release(durative_world* world, durative_instance instance, uint32_t impulse,
                                              const char* target, durative_error* error);
/** As durative_set_level, which sets a directed dimension towards everyone known, but towards one. */
DURATIVE_API durative_status durative_set_level_towards(durative_world* world, durative_instance instance,
                                                        uint32_t dimension, const char* target, double level,
                                                        double over, durative_error* error);

/** Towards a stranger a directed dimension is at rest. Any other dimension has one level for all. */
DURATIVE_API durative_status durative_level_towards(const durative_world* world, durative_instance instance,
                                                    uint32_t dimension, const char* target, float* level,
                                                    durative_error* error);
/** Counts the people that it has levels towards, and writes the first `capacity` names, which last until the world is
 *  next changed. With a capacity of 0, `names` may be NULL. */
DURATIVE_API durative_status durative_known_people(const durative_world* world, durative_instance instance,
                                                   const char** names, size_t capacity, size_t* count,
                                                   durative_error* error);
/** Towards whom one of durative_activations fired, or "". It lasts until the world is next changed. */
DURATIVE_API const char* durative_activation_target(const durative_world* world, size_t activation);

/** How it is, in a word: its state towards a target, or with none towards nobody. DURATIVE_NONE where none holds. */
DURATIVE_API durative_status durative_state(const durative_world* world, durative_instance instance, const char* target,
                                            uint32_t* state, durative_error* error);

/** Both last as long as the world's character, and are "" where there is nothing to say. */
typedef struct durative_line {
    const char* text;
    const char* id;
} durative_line;

/** What it says now to an impulse (or DURATIVE_NONE), to a heard line (or NULL), or to both, by its state towards the
 *  target. Ask a moment after you sent them, so that they have been felt. It does not repeat itself while it has a
 * choice. */
DURATIVE_API durative_status durative_reply(durative_world* world, durative_instance instance, uint32_t impulse,
                                            const char* line, const char* target, durative_line* reply,
                                            durative_error* error);

/* ---- Bounds. One on a directed dimension is broken if it is broken towards anyone that it is about. ---- */

/** While `watch` is not 0, the character's bounds are checked at each step and impulse. It is 0 at first. */
DURATIVE_API durative_status durative_watch_bounds(durative_world* world, int watch, durative_error* error);
/** 1 if the level is outside the bound and has used up its grace, which time inside gives back; else 0. */
DURATIVE_API durative_status durative_is_broken(const durative_world* world, durative_instance instance, uint32_t bound,
                                                int* broken, durative_error* error);

typedef struct durative_breach {
    durative_instance instance;
    uint32_t bound;
    float level;
} durative_breach;

/** Counts all that are broken now, and writes the first `capacity`. With a capacity of 0, `breaches` may be NULL. */
DURATIVE_API durative_status durative_broken_bounds(const durative_world* world, durative_breach* breaches,
                                                    size_t capacity, size_t* count, durative_error* error);

/* ---- Faces: expressions and the resting face. Signals and poses belong to a script, and are left out. ---- */

DURATIVE_API uint32_t durative_action_unit_count(void);
/** In the Facial Action Coding System, such as 12. */
DURATIVE_API uint32_t durative_action_unit_number(uint32_t unit);
/** Such as "lip corner puller". */
DURATIVE_API const char* durative_action_unit_name(uint32_t unit);

/** Only a watched face costs time and memory. It shows the expressions that fire from then on. */
DURATIVE_API durative_status durative_watch_face(durative_world* world, durative_instance instance, int watch,
                                                 durative_error* error);

/** From 0 to 1, on the character's own left and right. */
typedef struct durative_unit_weight {
    float left;
    float right;
} durative_unit_weight;

/** Writes the first `count` action units, without lips or idle motion. Any past durative_action_unit_count are 0. */
DURATIVE_API durative_status durative_action_units(const durative_world* world, durative_instance instance,
                                                   durative_unit_weight* weights, size_t count, durative_error* error);

/* The rest of this section is of API level 3. */

/** Whose names the shapes of a face go by: VRM 0's presets, VRM 1's, or ARKit's 52 blend shapes. */
enum { DURATIVE_SHAPES_VRM0 = 0, DURATIVE_SHAPES_VRM1 = 1, DURATIVE_SHAPES_ARKIT = 2 };

DURATIVE_API uint32_t durative_shape_count(uint32_t naming);
/** Such as "Joy", "happy" or "mouthSmileLeft". */
DURATIVE_API const char* durative_shape_name(uint32_t naming, uint32_t shape);

/** In radians: towards its own left, downwards, and towards its own right shoulder. */
typedef struct durative_head {
    float yaw;
    float pitch;
    float roll;
} durative_head;

/** Writes the first `count` shapes of a watched face, from 0 to 1, with the lips of what it is saying. Unless
 *  `idle` is 0, it also blinks, glances and sways, each instance in its own time. `head` may be NULL. */
DURATIVE_API durative_status durative_face_shapes(const durative_world* world, durative_instance instance,
                                                  uint32_t naming, int idle, float* weights, size_t count,
                                                  durative_head* head, durative_error* error);

/** Faces with one seed blink together. It is the instance's slot at first, so set it where each has a world of its own.
 *  It is not saved. */
DURATIVE_API durative_status durative_set_idle_seed(durative_world* world, durative_instance instance, uint32_t seed,
                                                    durative_error* error);

/** Knows which shape of your own mesh shows what. It never changes. */
typedef struct durative_rig durative_rig;

/** `shapes` has a line with the name of each, up to 10,000. They are matched as the studio matches an avatar's, with
 * the character's own bindings: ARKit's names in any spelling, action units, visemes and emotions. */
DURATIVE_API durative_status durative_rig_create(const durative_character* character, const char* shapes,
                                                 durative_rig** rig, durative_error* error);
DURATIVE_API void durative_rig_destroy(durative_rig* rig);
/** 1 if the face moves this shape; 0 for one that you should leave alone. */
DURATIVE_API int durative_rig_drives(const durative_rig* rig, uint32_t shape);
/** As durative_face_shapes, for those shapes. */
DURATIVE_API durative_status durative_rig_shapes(const durative_world* world, durative_instance instance,
                                                 const durative_rig* rig, int idle, float* weights, size_t count,
                                                 durative_head* head, durative_error* error);

/** Moves the lips of a watched face to a line of up to 1,000 letters, from now on; "" ends a line. Give the length of
 *  your recording in `seconds`, or 0 for the pace of ordinary speech. `length`, which may be NULL, gets the seconds
 *  that it takes. A line changes no level, and is not saved. */
DURATIVE_API durative_status durative_say(durative_world* world, durative_instance instance, const char* line,
                                          double seconds, double* length, durative_error* error);

/* ---- Why (API level 3) ---- */

/** From then on it keeps what each of its feelings comes from, also in saves. That costs time and memory at each of its
 *  impulses, and almost none in a step. */
DURATIVE_API durative_status durative_watch_causes(durative_world* world, durative_instance instance, int watch,
                                                   durative_error* error);

typedef struct durative_cause {
    double worth;
    /** The first 60 letters of the impulse's cause, else of the heard line or the impulse's name. It is "" for all that
     *  has none: what came before the watch, the least of very many causes, and what a limit cuts off. */
    char name[248];
} durative_cause;

/** Splits the level of a dimension or a group into its rest, which may be NULL, and the worth of each cause. It counts
 *  the causes, and writes the greatest `capacity`. A directed level without a target is that towards whoever the
 *  instance last dealt with. Its causes must be watched. */
DURATIVE_API durative_status durative_why(const durative_world* world, durative_instance instance, const char* name,
                                          const char* target, double* rest, durative_cause* causes, size_t capacity,
                                          size_t* count, durative_error* error);

/** One line of English for a language model's prompt: its state, its strongest feelings, towards whom, and, if its
 *  causes are watched, why. `listener` is whom it talks to, or NULL. Targets and causes are written as JSON strings.
 *  Give the text to durative_free. */
DURATIVE_API durative_status durative_describe(const durative_world* world, durative_instance instance,
                                               const char* listener, char** text, durative_error* error);

/** What the author wrote about each, or "". */
DURATIVE_API const char* durative_character_description(const durative_character* character);
DURATIVE_API const char* durative_impulse_description(const durative_character* character, uint32_t impulse);

/* ---- Takes and scripted runs (API level 3) ---- */

/** While `watch` is not 0, all that you tell the instance is kept as a take. Turning it off drops the take. */
DURATIVE_API durative_status durative_watch_events(durative_world* world, durative_instance instance, int watch,
                                                   durative_error* error);
/** The take so far, as the text of a script file, which begins with the levels that the instance had. A heard line is
 *  there as the impulse that it became. Where a script cannot follow, the take ends, with a comment that says why: at a
 *  restore, at durative_set_rest, or at a million events. Give the text to durative_free. */
DURATIVE_API durative_status durative_take(const durative_world* world, durative_instance instance, char** text,
                                           durative_error* error);

DURATIVE_API uint32_t durative_script_count(const durative_character* character);
DURATIVE_API const char* durative_script_name(const durative_character* character, uint32_t script);

/** A script that was played in the exact engine, as `durative run` does. It never changes, and its text and arrays last
 *  as long as it does. */
typedef struct durative_run durative_run;

/** `script` is the name of one of the character's, or the text of a script file, or NULL for its first. `preset` may be
 *  NULL. `options` has a line for each choice in the script, or is NULL for the first ones. It takes `rate` samples a
 *  second, and 100,000,000 values at the most. */
DURATIVE_API durative_status durative_run_create(const durative_character* character, const char* script,
                                                 const char* preset, const char* options, double rate,
                                                 durative_run** run, durative_error* error);
DURATIVE_API void durative_run_destroy(durative_run* run);

DURATIVE_API size_t durative_run_sample_count(const durative_run* run);
DURATIVE_API const double* durative_run_times(const durative_run* run);
/** It has a column for each dimension and group, and for a directed one towards each target. */
DURATIVE_API uint32_t durative_run_column_count(const durative_run* run);
/** Such as "fear" or "trust[Bren]". */
DURATIVE_API const char* durative_run_column_name(const durative_run* run, uint32_t column);
/** One for each sample. */
DURATIVE_API const double* durative_run_levels(const durative_run* run, uint32_t column);

enum {
    DURATIVE_EVENT_ACTIVATION = 0, /**< the name is its dimension, and the value its strength */
    DURATIVE_EVENT_STATE = 1,      /**< the name is the state that begins, or "" for none */
    DURATIVE_EVENT_LINE = 2        /**< the name is what is said, and the value how many seconds that takes */
};

DURATIVE_API uint32_t durative_run_event_count(const durative_run* run);
/** They are numbered in time order. Any of the five results may be NULL. The target is "" for none. */
DURATIVE_API durative_status durative_run_event(const durative_run* run, uint32_t event, uint32_t* kind, double* time,
                                                const char** name, const char** target, double* value,
                                                durative_error* error);

/* ---- The link to the studio (API level 3). Whoever reaches its port can read and change your characters, so leave it
 *      out of a game that you ship. ---- */

enum { DURATIVE_LINK_PORT = 7411 };

typedef struct durative_link durative_link;

/** Listens for the studio. With a NULL host only this computer can attach, and with "0.0.0.0" the whole network. The
 *  port is usually DURATIVE_LINK_PORT; 0 takes any that is free. It starts no thread. */
DURATIVE_API durative_status durative_link_create(const char* host, uint32_t port, durative_link** link,
                                                  durative_error* error);
DURATIVE_API void durative_link_destroy(durative_link* link);
DURATIVE_API uint32_t durative_link_port(const durative_link* link);

/** Answers the studio about these worlds, and never waits. Call it in each frame, also while the game is paused. It
 *  changes them: it watches the causes of the instance that the studio follows, and sends that what is pressed there.
 */
DURATIVE_API durative_status durative_link_serve(durative_link* link, durative_world* const* worlds, size_t count,
                                                 durative_error* error);
/** The same for one request, where you have a socket of your own. A request is its size in 4 bytes, lowest first, and
 *  then so many bytes. Send the answer as it is, and give it to durative_free. */
DURATIVE_API durative_status durative_link_answer(durative_world* const* worlds, size_t count, const void* request,
                                                  size_t request_size, void** bytes, size_t* size,
                                                  durative_error* error);

/** The studio's latest version of this world's character, or NULL if there is none since the last call. Give it to
 *  durative_world_reload, and destroy it. It has the traits that you had set, but for one that the studio changed. */
DURATIVE_API durative_character* durative_take_edit(durative_world* world);
/** For the studio's list, which otherwise has its character's name and its slot. It is not saved. */
DURATIVE_API durative_status durative_set_name(durative_world* world, durative_instance instance, const char* name,
                                               durative_error* error);

/* ---- The mind. Goals, groups, steps, facts and drives are numbered in file order. Objects and speakers are named as
 *      targets are. ---- */

/** 1 if it has any faculty but text. Its instances are then slower than a crowd's, and allocate as they run. */
DURATIVE_API int durative_has_mind(const durative_character* character);

DURATIVE_API uint32_t durative_goal_count(const durative_character* character);
DURATIVE_API uint32_t durative_group_count(const durative_character* character);
DURATIVE_API uint32_t durative_step_count(const durative_character* character);
DURATIVE_API uint32_t durative_fact_count(const durative_character* character);
DURATIVE_API uint32_t durative_drive_count(const durative_character* character);

DURATIVE_API const char* durative_goal_name(const durative_character* character, uint32_t goal);
DURATIVE_API const char* durative_group_name(const durative_character* character, uint32_t group);
DURATIVE_API const char* durative_step_name(const durative_character* character, uint32_t step);
DURATIVE_API const char* durative_fact_name(const durative_character* character, uint32_t fact);
DURATIVE_API const char* durative_drive_name(const durative_character* character, uint32_t drive);

DURATIVE_API durative_status durative_find_goal(const durative_character* character, const char* name, uint32_t* goal,
                                                durative_error* error);
DURATIVE_API durative_status durative_find_group(const durative_character* character, const char* name, uint32_t* group,
                                                 durative_error* error);
DURATIVE_API durative_status durative_find_step(const durative_character* character, const char* name, uint32_t* step,
                                                durative_error* error);
DURATIVE_API durative_status durative_find_fact(const durative_character* character, const char* name, uint32_t* fact,
                                                durative_error* error);
DURATIVE_API durative_status durative_find_drive(const durative_character* character, const char* name, uint32_t* drive,
                                                 durative_error* error);

typedef struct durative_hearing {
    double intensity;
    uint32_t impulse;  /**< DURATIVE_NONE for a neutral line, or where the character has no impulse for it */
    uint32_t noticed;  /**< 1 if the impulse acted; 0 if there is none, or focus kept it out */
    size_t word_count; /**< how many words and phrases counted */
} durative_hearing;

typedef struct durative_words {
    size_t begin;  /**< their first byte in the line */
    size_t end;    /**< the one after their last */
    double weight; /**< positive for the impulse, negative against it */
} durative_words;

/** A line of English, of which 1,000 bytes count, becomes at most one impulse, with the speaker as its target. It
 *  writes the first `capacity` of the words, in the order of the line. `hearing` may be NULL, and so may `words` with a
 *  capacity of 0. */
DURATIVE_API durative_status durative_hear(durative_world* world, durative_instance instance, const char* line,
                                           const char* speaker, durative_hearing* hearing, durative_words* words,
                                           size_t capacity, durative_error* error);

/* News. Likelihoods and probabilities are from 0 to 1, and `by` is who is thanked or blamed. A goal that has a fact is
 * refused, since the plan decides it. */
DURATIVE_API durative_status durative_set_goal_likelihood(durative_world* world, durative_instance instance,
                                                          uint32_t goal, double likelihood, const char* by,
                                                          durative_error* error);
DURATIVE_API durative_status durative_set_goal_outcome(durative_world* world, durative_instance instance, uint32_t goal,
                                                       int succeeded, const char* by, durative_error* error);
DURATIVE_API durative_status durative_set_step_probability(durative_world* world, durative_instance instance,
                                                           uint32_t step, double probability, const char* by,
                                                           durative_error* error);
DURATIVE_API durative_status durative_set_step_outcome(durative_world* world, durative_instance instance, uint32_t step,
                                                       int succeeded, const char* by, durative_error* error);
DURATIVE_API durative_status durative_set_fact(durative_world* world, durative_instance instance, uint32_t fact,
                                               int holds, const char* by, durative_error* error);

/** All who and what is now present, as in "Bob, kitchen": up to 64 objects. */
DURATIVE_API durative_status durative_set_present(durative_world* world, durative_instance instance,
                                                  const char* objects, durative_error* error);
/** Of the drive that is pursued, if there is one. */
DURATIVE_API durative_status durative_interrupt(durative_world* world, durative_instance instance,
                                                durative_error* error);
/** All that it remembers of an object, or with none everything. */
DURATIVE_API durative_status durative_forget(durative_world* world, durative_instance instance, const char* object,
                                             durative_error* error);

/** With a target, of the stimuli about that alone: "how angry at Bob?". */
DURATIVE_API durative_status durative_group_level(const durative_world* world, durative_instance instance,
                                                  uint32_t group, const char* target, double* level,
                                                  durative_error* error);
DURATIVE_API durative_status durative_goal_likelihood(const durative_world* world, durative_instance instance,
                                                      uint32_t goal, double* likelihood, durative_error* error);

enum {
    DURATIVE_STEP_PLANNED = 0,
    DURATIVE_STEP_SPARE = 1,  /**< out of the plan until it is needed */
    DURATIVE_STEP_REPAIR = 2, /**< a spare step that has joined the plan */
    DURATIVE_STEP_SUCCEEDED = 3,
    DURATIVE_STEP_FAILED = 4
};

/** A DURATIVE_STEP_ constant, and the probability that it succeeds, its needs included. Either may be NULL. */
DURATIVE_API durative_status durative_step_state(const durative_world* world, durative_instance instance, uint32_t step,
                                                 uint32_t* status, double* probability, durative_error* error);
/** Whether it holds now, and the probability that it does in the end. Either may be NULL. */
DURATIVE_API durative_status durative_fact_state(const durative_world* world, durative_instance instance, uint32_t fact,
                                                 int* holds, double* probability, durative_error* error);

enum { DURATIVE_FOCUS_BODY = 0, DURATIVE_FOCUS_TRANSITIONAL = 1, DURATIVE_FOCUS_COMMUNICATIVE = 2 };

/** A DURATIVE_FOCUS_ constant, and the outwardness. Either may be NULL. Without focus: communicative, and 0. */
DURATIVE_API durative_status durative_focus(const durative_world* world, durative_instance instance, uint32_t* mode,
                                            double* outwardness, durative_error* error);
/** A drive, or DURATIVE_NONE. */
DURATIVE_API durative_status durative_pursued_drive(const durative_world* world, durative_instance instance,
                                                    uint32_t* drive, durative_error* error);
/** As in the file, such as "flee", or "". It follows a level, so it rises and fades with that. With no object, the
 *  stance towards nothing in particular. The text lasts as long as the world's character. */
DURATIVE_API durative_status durative_stance(const durative_world* world, durative_instance instance,
                                             const char* object, const char** stance, durative_error* error);

enum { DURATIVE_MEMORY_CASE = 0, DURATIVE_MEMORY_PREFERENCE = 1 };

/** Text from a memory lasts until the world is next changed. */
typedef struct durative_memory {
    const char* cause; /**< of the latest experience */
    int64_t experiences;
    uint32_t kind;         /**< a DURATIVE_MEMORY_ constant */
    uint32_t object_count; /**< 1 for a preference */
} durative_memory;

/** Counts them all, and writes the first `capacity`: cases, then preferences, each with the latest last. They are
 *  numbered in that order. With a capacity of 0, `memories` may be NULL. */
DURATIVE_API durative_status durative_memories(const durative_world* world, durative_instance instance,
                                               durative_memory* memories, size_t capacity, size_t* count,
                                               durative_error* error);
DURATIVE_API durative_status durative_memory_object(const durative_world* world, durative_instance instance,
                                                    uint32_t memory, uint32_t object, const char** name,
                                                    durative_error* error);
/** How far it remembers the dimension to have risen, as a share of its range. */
DURATIVE_API durative_status durative_memory_rise(const durative_world* world, durative_instance instance,
                                                  uint32_t memory, uint32_t dimension, double* rise,
                                                  durative_error* error);

/* ---- Saved state: versioned, checksummed, and the same on every platform. Give the bytes to durative_free. ---- */

/** The clock, and every instance with its handle, its slot, its face, its causes and its mind, memories included. */
DURATIVE_API durative_status durative_world_save(const durative_world* world, void** bytes, size_t* size,
                                                 durative_error* error);
/** Replaces all of those. The world's character may be any later version, which they carry over to as in a reload.
 *  Saved handles are good again, and no others. Its threads, and whether it watches bounds, stay as they are. */
DURATIVE_API durative_status durative_world_restore(durative_world* world, const void* bytes, size_t size,
                                                    durative_error* error);
DURATIVE_API durative_status durative_instance_save(const durative_world* world, durative_instance instance,
                                                    void** bytes, size_t* size, durative_error* error);
/** Gives a living instance the saved one's future, at any time and in any version of it. If the face or the causes of
 *  either were watched, they are now. */
DURATIVE_API durative_status durative_instance_restore(durative_world* world, durative_instance instance,
                                                       const void* bytes, size_t size, durative_error* error);
DURATIVE_API void durative_free(void* bytes);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*,readability-identifier-naming) */

#endif
